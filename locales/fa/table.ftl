# The lobby, the board, the hand and the results. Text is Telegram's HTML.
# Direction marks are added by the code. Avoid "·" here: it looks like a Persian zero.

list-separator = {"، "}
list-and = { $rest } و { $last }
and-then = {"، بعد "}
you = شما
nameless = بازیکن
namesake = { $name } ({ $number })
computer-0 = 🤖 طوطی
computer-1 = 🤖 هدهد
computer-2 = 🤖 بلبل
computer-3 = 🤖 قناری
table-name-0 = 🍎 میز سیب
table-name-1 = 🍐 میز گلابی
table-name-2 = 🍊 میز پرتقال
table-name-3 = 🍋 میز لیمو
table-name-4 = 🍉 میز هندوانه
table-name-5 = 🍇 میز انگور
table-name-6 = 🍒 میز گیلاس
table-name-7 = 🥝 میز کیوی
table-name-8 = 🥥 میز نارگیل
table-name-9 = 🥭 میز انبه
table-in-group = { $name } در { $group }
table-solo-shuffled = 🃏 بازی تمرینی
table-solo-lesson = آموزش
table-solo-daily = 📅 چالش امروز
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
lobby-length-slow =
    بازی آرام: مهلت هر نوبت { $turn } است.
    تا { $target } امتیاز: اگر هر کارت { $card } طول بکشد، حدود { $game }
lobby-hints-on = کامپیوتر: { $level }، با راهنمایی
lobby-hints-off = کامپیوتر: { $level }، بدون راهنمایی
lobby-empty = ▫️ خالی
lobby-guest = 👤 { $name }
lobby-host = 👤 { $name } (میزبان)
lobby-host-standing = میزبان { $name } است و هنوز سر میز ننشسته.
lobby-how = «من هم هستم» را بزنید. با نفر چهارم بازی شروع می‌شود و کارت‌ها را در پی‌وی می‌گیرید.
lobby-invite =
    این لینک را برای دوستانتان بفرستید. با نفر چهارم بازی شروع می‌شود.
    { $link }
roll-call-lobby = <b>بازی دارد شروع می‌شود.</b> هستید؟
roll-call-game = <b>می‌خواهند بازی را ادامه بدهند.</b> هستید؟
button-present = 🙋 هستم
options-title =
    <b>تنظیمات میز شما</b>
    با ❌ آن بازیکن را از سر میز بلند می‌کنید.
share-text = بیا با هم بیدل بازی کنیم!
button-join = 🪑 من هم هستم
button-leave = ترک میز
button-share = 📨 دعوت دوستان
button-options = ⚙️ تنظیمات میزبان
button-classic = کلاسیک
button-local = محلی
button-target = تا { $target }
button-easy = آسان
button-normal = معمولی
button-hard = سخت
button-hints-on = راهنمایی: روشن
button-hints-off = راهنمایی: خاموش
button-unseat = ❌ { $name }
button-empty-seat = خالی
button-start = ▶️ شروع با کامپیوتر
button-cancel = بستن میز

## The board and the hand

round = دور { $number }
round-last = دور آخر
round-only = تک‌دور
round-extra = دور اضافهٔ { $number }
round-unrated = { $round } (بدون ریتینگ)
progress = <i>{ $round }، دست { $trick } از ۱۳، { $hearts }</i>
progress-passing = <i>{ $round }، میز { $scoring } تا { $target }</i>
progress-passing-last = <i>{ $round }، میز { $scoring }</i>
hearts-broken = دل{"\u00a0"}شکسته
hearts-unbroken = دل{"\u00a0"}نشکسته
status-paused = ⏸ بازی متوقف است
status-too-few = ⏸ بازی متوقف است: بازیکن کم داریم
status-roll-call = ⏳ منتظر جواب { $names }
status-choosing = در حال انتخاب: { $names }
status-last-trick = دست آخر خودکار بازی می‌شود
status-turn = نوبت { $name }
trick-played = { $name }: <b>{ $card }</b>
trick-winning = { $name }: <b>{ $card }</b> 👑
trick-winning-points = { $name }: <b>{ $card }</b> 👑 <b>{ $points } منفی وسط است</b>
trick-on-turn = { $name } 👉
last-trick = دست قبل مال { $taker }
trick-run = اول { $leader }: { $cards }
card-after-card = {" › "}
took-clean = { $name }
took-points = { $name } ({ $points } منفی)
queen-taken = 💥 Q♠ به { $name } رسید
settled = امتیازی نمانده؛ نتیجهٔ این دور معلوم است.
scores-round = این دور: { $scores }
scores-total = جمع: { $scores }
score = { $name }{"\u00a0"}<b>{ $points }</b>
score-none = { $name }{"\u00a0"}<b>صفر</b>
score-with-queen = { $name }{"\u00a0"}<b>{ $points }</b>{"\u00a0"}(بی‌بی)
score-out = { $name }{"\u00a0"}{ $points } (حذف)
mark-out = { $name } (حذف شده) 🤖
mark-left = { $name } (رفته) 🤖
mark-away = { $name } (غایب) 🤖
board-pass-right = هر کس سه کارت به نفر سمت راست می‌دهد.
board-pass-left = هر کس سه کارت به نفر سمت چپ می‌دهد.
board-pass-across = هر کس سه کارت به نفر روبه‌رو می‌دهد.
button-my-cards = 🃏 کارت‌های من
button-take-over = 🪑 جای کامپیوتر می‌نشینم
button-new-table = ➕ یک میز دیگر
button-resume = ادامهٔ بازی
button-call-others = 🔔 خبر کردن بقیه
button-short-handed = ادامه بدون ریتینگ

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
hand-plays-itself = فقط { $card } مجاز است؛ خودم می‌اندازم
hand-watching = حذف شده‌اید و دور اضافه را تماشا می‌کنید
hand-away = کامپیوتر به جای شما بازی می‌کند
hand-away-paused = ⏸ بازی متوقف است؛ برگردید تا ادامه پیدا کند
hand-put-aside = ⏸ سر میز دیگری رفتید و این بازی در دور { $round } متوقف مانده.
hand-coasting = کامپیوتر بقیهٔ کارت‌های شما را می‌اندازد
talk = 💬 { $name }: { $text }
button-pass = 📤 تأیید این سه کارت
button-pass-more = 📤 تأیید ({ $count } از ۳ کارت)
button-hint = 💡 راهنمایی
button-tricks = 🔍 دست‌ها
button-app = 🎴 میز
button-to-group = 💬 گروه
button-come-back = 🙋 برگشتم
button-undo-leaving = 🙋 برمی‌گردم سر جایم
button-coast = ⏩ بقیه را خودکار بینداز
button-leave-lesson = خروج

## Results

sheet-title = <b>دور { $number } تمام شد</b>
sheet-last-trick = دست آخر مال { $taker }
sheet-score = { $name }: جمع <b>{ $total }</b> (این دور { $points })
sheet-clean = { $name }: جمع <b>{ $total }</b>
sheet-out = { $name }: حذف شده، جمع { $total }
sheet-moon = 🌙 { $name } مون زد! بقیه نفری { $points } امتیاز منفی می‌گیرند.
sheet-target = هر وقت کسی به { $target } برسد، بازی تمام می‌شود.
sheet-tie = مساوی شد! فقط { $names } ادامه می‌دهند: دور اضافهٔ { $number } از حداکثر { $most }.
button-look-back = 🔍 مرور این دور
look-title = <b>مرور دور { $number }</b>
look-so-far = <b>دور { $number }، تا اینجا</b>
look-tricks = <i>شروع‌کنندهٔ هر دست، و گیرندهٔ منفی‌ها</i>
look-trick = { $number }. { $leader }: { $cards }
look-trick-points = { $number }. { $leader }: { $cards } <b>({ $taker }{"\u00a0"}{ $points })</b>
card-by-card = {"، "}
look-by-stand-in = { $cards }🤖
look-stand-in = <i>کارت‌های 🤖دار را کامپیوتر به جای بازیکن انداخته.</i>
look-hands = <i>کارت‌های هر نفر در اول دور</i>
look-hand = <b>{ $name }</b>
look-hand-passed = <b>{ $name }</b>، { $cards } را به { $receiver } داد
ranking-title = <b>بازی بعد از { $rounds } دور تمام شد</b>
ranking-ended = <b>بازی زودتر تمام شد</b>
ranking-winner = 🏆 <b>{ $name }</b>: { $total }
ranking-place = { $place }. { $name }: { $total }
ranking-extra-rounds = در دور اضافه فقط کسانی که مساوی شده بودند شانس برد داشتند.
ranking-shared = مساوی ماندند و با هم برنده‌اند.
ranking-came-late = دیر آمده و بازی برایش حساب نمی‌شود: { $names }
ranking-was-away = بیشترِ بازی غایب بوده و بعد از بقیه حساب می‌شود: { $names }
ranking-left = وسط بازی رفته و آخر حساب می‌شود: { $names }
ranking-ended-it = بازی را بدون رأی‌گیری تمام کرده و آخر حساب می‌شود: { $names }
ranking-practice = بازی تمرینی در کارنامه حساب نمی‌شود.
ranking-short-handed = بیشترِ بازیکن‌ها نبودند و این بازی حساب نمی‌شود.
ranking-no-rivals = بازی با کامپیوترها ریتینگ را عوض نمی‌کند.
counts-without-group = این بازی گروه نداشت و فقط در /stats حساب می‌شود.
ranking-ratings = ریتینگ: { $ratings }
rating-rose = { $name }{"\u00a0"}{ $rating }{"\u00a0"}(+{ $change })
rating-fell = { $name }{"\u00a0"}{ $rating }{"\u00a0"}(−{ $change })
ranking-evening = بردهای این دورهمی: { $wins }
button-rematch = 🔁 بازی دوباره
button-call-me = 🔔 بازی بعدی خبرم کن

## Announcements

notice-invited = میز تازه باز شد! { $names }، هستید؟
notice-rematch = { $name } پیشنهاد بازی دوباره داده. هستید؟
notice-unseated = دیگر سر آن میز نیستید. دوباره بنشینید یا خودتان میز باز کنید: /newgame
notice-joined-late = { $name } جای کامپیوتر نشست.
joining-late-counts = اگر بیشترِ بازی را خودش بازی کند، برایش حساب می‌شود.
notice-waiting = ⏳ { $names }، میز منتظر شماست.
notice-stood-in-timed-out = وقت { $name } تمام شد. تا روی یکی از کارت‌هایش بزند، کامپیوتر به جایش بازی می‌کند.
notice-stood-in-cut-short = میزبان نوبت { $name } را به کامپیوتر سپرد، تا وقتی روی یکی از کارت‌هایش بزند.
notice-stood-in-gone = { $name } غایب است و کامپیوتر به جایش بازی می‌کند.
notice-left = { $name } رفت و کامپیوتر به جایش بازی می‌کند.
notice-you-left = از سر میز بلند شدید. تا کسی جایتان ننشسته، می‌توانید برگردید.
notice-host = میزبان: { $name }
notice-paused = ⏸ بازی متوقف شد. تا یک هفته هر بازیکنی می‌تواند ادامه‌اش بدهد.
notice-all-away = ⏸ بازیکن کم داریم و بازی متوقف شد. اگر تا یک هفته برگردند، ادامه پیدا می‌کند.
notice-closing-soon = ⏸ اگر بازیکن‌ها برنگردند و ادامه ندهند، این بازی یک روز دیگر بسته می‌شود.
notice-short-handed = بازی با کامپیوتر به جای غایب‌ها ادامه پیدا می‌کند و دیگر در ریتینگ حساب نمی‌شود.
notice-resumed = بازی دوباره راه افتاد!
notice-last-round = این دور آخر است. تمام که شود، کمترین جمع می‌برد.
notice-vote-failed = تمام کردن بازی رأی نیاورد. ادامه می‌دهیم!
notice-set-aside = ببخشید، اطلاعات این میز خراب شده و بازی‌اش ادامه پیدا نمی‌کند. بازی تازه: /newgame
closed-lobby-idle = { $time } خبری نشد و میز بسته شد.
closed-table-idle = بازی یک هفته متوقف ماند و میز بسته شد.
closed-table-ended = میز بسته شد.
closed-table-deserted = همه رفتند و میز بسته شد.
closed-table-unseen = در آن گروه اجازهٔ پیام دادن ندارم، برای همین میزش بسته شد. از مدیر گروه بخواهید اجازه بدهد.
closed-table-replaced = بازی قبلی بسته شد تا بازی تازه شروع شود.
closed-table-expired = وقت چالش آن روز تمام شده.
closed-uncounted = این بازی حساب نمی‌شود.
closed-onward = بازی تازه: { $command }
button-cut-short = میزبان: کامپیوتر به جای { $name }

## Ending early

end-question = <b>بازی تمام شود؟</b>
end-without-result = اگر همین حالا تمام شود، برنده ندارد و حساب نمی‌شود.
end-forfeits = اگر بدون رأی‌گیری تمامش کنید، آخر می‌شوید و بقیه بر اساس امتیازشان رتبه می‌گیرند. با رأی‌گیری، بی‌نتیجه تمام می‌شود.
end-by-totals = کس دیگری سر میز نیست. اگر همین حالا تمام شود، رتبه‌ها با جمعِ تا اینجا حساب می‌شود.
end-lobby = <b>بازی هنوز شروع نشده. میز بسته شود؟</b>
end-now = بازی تمام شد.
end-last-round = این دور، دور آخر شد.
end-play-on = بازی ادامه دارد.
question-dead = این سؤال قدیمی شده و چیزی عوض نشد.
vote-proposed = رأی‌گیری می‌کنیم.
vote-terms = { $needed } رأی لازم است، تا { $time }.
vote-end = { $name }: همین حالا
vote-last-round = { $name }: بعد از این دور
vote-play-on = { $name }: ادامه بدهیم
button-end = همین حالا تمام شود
button-last-round = این دور، دور آخر باشد
button-play-on = ادامه بدهیم
button-propose = 🗳 رأی‌گیری
button-lobby-end = میز بسته شود
button-lobby-play-on = باز بماند
in-the-way-paused = اینجا یک بازی در دور { $round } متوقف مانده. ادامه می‌دهید یا از نو شروع می‌کنید؟
in-the-way-solo = یک بازی نیمه‌تمام با کامپیوتر دارید (دور { $round }). ادامه می‌دهید یا از نو شروع می‌کنید؟
button-open-beside = باز کردن یک میز دیگر کنار آن
button-replace = بستن بازی و شروع از نو
