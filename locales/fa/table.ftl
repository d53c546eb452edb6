# The lobby, the board, the hand and the results. Text is Telegram's HTML.
# Direction marks are added by the code. Avoid "·" here: it looks like a Persian zero.

list-separator = {"، "}
you = شما
nameless = بازیکن
namesake = { $name } ({ $number })
computer-0 = 🤖 طوطی
computer-1 = 🤖 هدهد
computer-2 = 🤖 بلبل
computer-3 = 🤖 قناری
suit-clubs = گیشنیز
suit-diamonds = خشت
suit-hearts = دل
suit-spades = پیک
scoring-classic = کلاسیک
scoring-local = محلی
scoring-classic-explained = میز کلاسیک: هر دل ۱، بی‌بی پیک ۱۳
scoring-local-explained = میز محلی: آس دل ۱۱، بی‌بی پیک ۱۷

## The lobby

lobby-title = <b>بیدل: کی پایه است؟</b>
lobby-length = تا { $target } امتیاز، حدود { $minutes } دقیقه
lobby-empty = { $colour } —
lobby-host = { $name } (میزبان)
lobby-host-standing = میزبان { $name } است و هنوز سر میز ننشسته.
lobby-how = «من هم هستم» را بزنید. با نفر چهارم بازی شروع می‌شود و کارت‌ها را در پی‌وی می‌گیرید.
lobby-invite =
    این لینک را برای دوستانتان بفرستید. با نفر چهارم بازی شروع می‌شود.
    { $link }
share-text = بیا با هم بیدل بازی کنیم!
button-join = 🪑 من هم هستم
button-leave = ترک میز
button-share = 📨 دعوت دوستان
button-classic = کلاسیک
button-local = محلی
button-target = تا { $target }
button-easy = آسان
button-normal = معمولی
button-hard = سخت
button-hints-on = راهنمایی: روشن
button-hints-off = راهنمایی: خاموش
button-unseat = ❌ { $name }
button-start = ▶️ شروع با کامپیوتر
button-cancel = بستن میز

## The board and the hand

round = دور { $number }
round-last = دور آخر
round-extra = دور اضافهٔ { $number }
progress = { $round }، دست { $trick } از ۱۳، { $hearts }
progress-passing = { $round }، دادن سه کارت
hearts-broken = دل شکسته شد
hearts-unbroken = دل نشکسته
status-paused = ⏸ بازی متوقف است
status-choosing = در حال انتخاب: { $names }
status-last-trick = دست آخر خودکار بازی می‌شود
status-turn = نوبت { $name }
trick-played = { $name }: <b>{ $card }</b>
trick-on-turn = { $name } 👉
trick-to-come = { $name }
last-trick = دست قبل مال { $taking }
took-clean = { $name }
took-points = { $name } ({ $points } منفی)
queen-taken = 💥 Q♠ به { $name } رسید
settled = امتیازی نمانده؛ نتیجهٔ این دور معلوم است.
scores = <i>جمع امتیازها ({ $scoring }، تا { $target })</i>
score = { $name }: { $total }
score-with-points = { $name }: { $total } ({ $points } در این دور)
mark-out = (حذف شده)
mark-left = (رفته) 🤖
mark-away = (غایب) 🤖
board-pass-right = هر کس سه کارت به نفر سمت راست می‌دهد.
board-pass-left = هر کس سه کارت به نفر سمت چپ می‌دهد.
board-pass-across = هر کس سه کارت به نفر روبه‌رو می‌دهد.
button-my-cards = 🃏 کارت‌های من
button-take-over = 🪑 جای کامپیوتر می‌نشینم
button-resume = ادامهٔ بازی

hand-pass-right = سه کارت به { $name } بدهید (سمت راست)
hand-pass-left = سه کارت به { $name } بدهید (سمت چپ)
hand-pass-across = سه کارت به { $name } بدهید (روبه‌رو)
hand-how-to-pass = سه کارت انتخاب کنید و «تأیید» را بزنید.
hand-passed = به { $name } می‌دهید: { $cards }
hand-received = از { $name } گرفتید: { $cards }
hand-no-pass = این دور کارتی رد و بدل نمی‌شود.
hand-open = نوبت شماست: با 2♣ شروع کنید
hand-lead = نوبت شماست: دست را شروع کنید
hand-follow = نوبت شماست: { $suit } { $sign } بیندازید
hand-discard = نوبت شماست: { $suit } ندارید، رد بدهید
hand-tap-again = برای انداختن { $card } دوباره رویش بزنید
hand-watching = حذف شده‌اید و دور اضافه را تماشا می‌کنید
hand-away = کامپیوتر به جای شما بازی می‌کند
hand-away-paused = ⏸ بازی تا برگشتن شما متوقف است
hand-coasting = کامپیوتر بقیهٔ کارت‌های شما را می‌اندازد
button-pass = 📤 تأیید این سه کارت
button-pass-more = 📤 تأیید ({ $count } از ۳ کارت)
button-hint = 💡 راهنمایی
button-to-group = 💬 گروه
button-come-back = 🙋 برگشتم
button-coast = ⏩ بقیه را خودکار بینداز
button-leave-lesson = خروج از آموزش

## Results

sheet-title = <b>دور { $number } تمام شد</b>
sheet-last-trick = دست آخر مال { $taking }
sheet-score = { $name }: { $points } در این دور، جمع <b>{ $total }</b>
sheet-out = { $name }: حذف شده، جمع { $total }
sheet-moon = 🌙 { $name } مون زد! بقیه نفری { $points } امتیاز منفی می‌گیرند.
sheet-target = هر وقت کسی به { $target } برسد، بازی تمام می‌شود.
sheet-tie = مساوی شد! فقط { $names } ادامه می‌دهند: دور اضافهٔ { $number } از حداکثر { $most }.
button-look-back = 🔍 مرور این دور
look-title = <b>مرور دور { $number }</b>
look-passes = <i>دادن سه کارت</i>
look-pass = { $giver } به { $receiver }: { $cards }
look-tricks = <i>هر دست را چه کسی گرفت (کارت اول سمت چپ است)</i>
look-took = { $number }. { $name }
look-took-points = <b>{ $number }. { $name }، { $points } منفی</b>: { $cards }
ranking-title = <b>بازی بعد از { $rounds } دور تمام شد</b>
ranking-winner = 🏆 <b>{ $name }</b>: { $total }
ranking-place = { $place }. { $name }: { $total }
ranking-extra-rounds = در دور اضافه فقط کسانی که مساوی شده بودند شانس برد داشتند.
ranking-shared = مساوی ماندند و با هم برنده‌اند.
button-rematch = 🔁 بازی دوباره
button-call-me = 🔔 بازی بعدی خبرم کن

## Announcements

notice-invited = میز تازه باز شد! { $names }، هستید؟
notice-rematch = { $name } پیشنهاد بازی دوباره داده. هستید؟
notice-unseated = دیگر سر آن میز نیستید.
notice-joined-late = { $name } جای کامپیوتر نشست.
notice-waiting = ⏳ { $name }، همه منتظر شما هستند.
notice-stood-in-timed-out = وقت { $name } تمام شد و کامپیوتر به جایش بازی می‌کند. برای برگشتن، در پی‌وی «برگشتم» را بزنید.
notice-stood-in-gone = { $name } غایب است و کامپیوتر به جایش بازی می‌کند.
notice-left = { $name } رفت و کامپیوتر به جایش بازی می‌کند.
notice-host = میزبان: { $name }
notice-paused = ⏸ بازی متوقف شد. تا یک هفته هر بازیکنی می‌تواند ادامه‌اش بدهد.
notice-all-away = ⏸ کسی سر میز نیست و بازی متوقف شد. تا یک هفته هر بازیکنی می‌تواند ادامه‌اش بدهد.
notice-resumed = بازی دوباره راه افتاد!
notice-last-round = این دور آخر است. تمام که شود، کمترین جمع می‌برد.
notice-vote-failed = تمام کردن بازی رأی نیاورد. ادامه می‌دهیم!
notice-set-aside = ببخشید، اطلاعات این میز خراب شده و بازی‌اش ادامه پیدا نمی‌کند. بازی تازه: /newgame
closed-lobby-idle = یک ساعت خبری نشد و میز بسته شد. میز تازه: /newgame
closed-table-idle = بازی یک هفته متوقف ماند و میز بسته شد. میز تازه: /newgame
closed-table-ended = میز بسته شد. میز تازه: /newgame
closed-table-deserted = همه رفتند و میز بسته شد.
closed-table-unseen = در آن گروه اجازهٔ پیام دادن ندارم، برای همین میزش بسته شد. از مدیر گروه بخواهید اجازه بدهد.
closed-table-replaced = بازی قبلی بسته شد تا بازی تازه شروع شود.
button-cut-short = سپردن به کامپیوتر (فقط میزبان)

## Ending early

end-question = بازی تمام شود؟ اگر همین حالا تمام شود، برنده ندارد.
end-lobby = بازی هنوز شروع نشده. میز بسته شود؟
end-now = بازی تمام شد.
end-last-round = این دور، دور آخر شد.
end-play-on = بازی ادامه دارد.
vote-title = <b>بازی زودتر تمام شود؟</b> { $needed } رأی لازم است.
vote-end = { $name }: همین حالا
vote-last-round = { $name }: بعد از این دور
vote-play-on = { $name }: ادامه بدهیم
button-end = همین حالا تمام شود
button-last-round = این دور، دور آخر باشد
button-play-on = ادامه بدهیم
in-the-way-paused = اینجا یک بازی در دور { $round } متوقف مانده. ادامه می‌دهید یا از نو شروع می‌کنید؟
in-the-way-solo = یک بازی نیمه‌تمام با کامپیوتر دارید (دور { $round }). ادامه می‌دهید یا از نو شروع می‌کنید؟
button-replace = بستن بازی و شروع از نو
