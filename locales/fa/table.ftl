# The lobby, the board, the hand and the results. Text is Telegram's HTML.
# Direction marks are added by the code. Avoid "·" here: it looks like a Persian zero.

list-separator = {"، "}
list-and = { $rest } و { $last }
and-then = {"، بعد "}
you = شما
zero = صفر
nameless = بازیکن
namesake = { $name } ({ $number })
computer-0 = 🤖 طوطی
computer-1 = 🤖 هدهد
computer-2 = 🤖 بلبل
computer-3 = 🤖 قناری
computer-hard = 🤖 حرفه‌ای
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
table-in-group = { $name } در گروه { $group }
table-live = { $fruit }
table-slow = { $fruit } (چندروزه)
table-practice = 🃏 بازی تمرینی
table-lesson = آموزش
table-daily = 📅 چالش روز
table-second-try = 🎯 شانس دوم
table-puzzle = 🧩 معما
suit-clubs = گیشنیز
suit-diamonds = خشت
suit-hearts = دل
suit-spades = پیک
scoring-classic = کلاسیک
scoring-local = محلی
scoring-classic-explained = میز کلاسیک: هر دل ۱ منفی، بی‌بی پیک ۱۳
scoring-local-explained = میز محلی: آس دل ۱۱ منفی، بی‌بی پیک ۱۷

## The lobby

lobby-title = <b>بیدل: کی بازی می‌کند؟</b>
lobby-length = بازی تا { $target }، حدود { $shortest } تا { $longest } دقیقه
lobby-length-slow =
    برای هر نوبت { $turn } وقت دارید.
    اگر هر نوبت { $card } طول بکشد، بازی تا { $target } امتیاز حدود { $game } وقت می‌برد.
lobby-hints-on = سطح کامپیوتر: { $level }، راهنمایی: روشن
lobby-hints-off = سطح کامپیوتر: { $level }، راهنمایی: خاموش
lobby-guest = 👤 { $name }
lobby-kept = ⏳ { $name }
lobby-callers = 🔔 { $names }، میز تازه باز شد.
lobby-host = 👤 { $name } (میزبان)
lobby-host-standing = { $name } میزبان است، ولی هنوز سر میز ننشسته.
lobby-how =
    «من هم هستم» را بزنید. { $free } جای خالی داریم؛ پر که شد، کارت‌هایتان را در پی‌وی می‌فرستم.
    اگر نفر کم بود، میزبان می‌تواند با کامپیوتر شروع کند.
lobby-invite =
    این لینک را برای دوستانتان بفرستید. { $free } نفر دیگر که بنشینند کارت می‌دهم. میزبان می‌تواند زودتر هم با کامپیوتر شروع کند.
    { $link }
roll-call-lobby = <b>بازی دارد شروع می‌شود.</b> هستید؟
seat-is-kept = <b>بازی بعد دارد شروع می‌شود و برایتان جا نگه داشته‌ام.</b> زود بیایید تا کس دیگری جایتان ننشسته.
roll-call-game = <b>می‌خواهند بازی را ادامه بدهند.</b> هستید؟
button-present = 🙋 هستم
options-title = <b>تنظیمات میز شما</b>
share-text = بیا با هم بیدل بازی کنیم!
button-join = 🪑 من هم هستم
button-leave = ترک میز
button-share = 📨 دعوت دوستان
button-options = ⚙️ تنظیمات
button-classic = کلاسیک
button-local = محلی
button-target = تا { $target }
button-easy = آسان
button-normal = معمولی
button-hard = حرفه‌ای
button-hints-on = راهنمایی: روشن
button-hints-off = راهنمایی: خاموش
button-unseat = ❌ خالی کردن جای { $name }
button-start = ▶️ شروع
button-cancel = بستن میز

## The board and the hand

round = دور { $number }
round-last = دور آخر
round-only = تک‌دور
round-extra = دور اضافهٔ { $number }
round-unrated = { $round } (تفریحی)
progress = <i>{ $round }، دست { $trick } از ۱۳، { $hearts }</i>
progress-brief = <i>{ $round }، دست { $trick }</i>
progress-passing = <i>{ $round }، میز { $scoring } تا { $target }</i>
progress-passing-last = <i>{ $round }، میز { $scoring }</i>
hearts-broken = دل{"\u00a0"}آزاد{"\u00a0"}شده
hearts-unbroken = دل{"\u00a0"}آزاد{"\u00a0"}نشده
status-paused = ⏸ بازی متوقف است
status-too-few = ⏸ بازی متوقف است: بازیکن کم داریم
status-roll-call = ⏳ منتظر جواب { $names }
status-choosing = هنوز انتخاب نکرده‌اند: { $names }
status-last-trick = دست آخر خودکار بازی می‌شود
status-turn = نوبت { $name }
trick-played = { $name }: <b>{ $card }</b>
trick-winning = { $name }: <b>{ $card }</b> 👑
trick-stake = این دست <b>{ $points }</b> منفی دارد
last-trick =
    { COUNT($points) ->
        [0] دست قبل رسید به { $name }
       *[other] دست قبل با { $points } منفی رسید به { $name }
    }
trick-run = اول { $leader }: { $cards }
card-after-card = {"\u200a›\u200a"}
queen-taken = 💥 { $name } این دور بی‌بی پیک را خورد
settled = <i>دیگر کارت منفی نمانده</i>
scores-round = این دور: { $scores }
scores-total = تا دور قبل: { $scores }
score = { $name }{"\u00a0"}<b>{ $points }</b>
score-with-queen = { $name }{"\u00a0"}<b>{ $points }</b>{"\u00a0"}(بی‌بی)
score-out = { $name }{"\u00a0"}{ $points } (حذف)
mark-out = حذف شده
mark-left = رفته
mark-away = غایب
board-pass-right = سه کارت به سمت راست بدهید
board-pass-left = سه کارت به سمت چپ بدهید
board-pass-across = سه کارت به روبه‌رو بدهید
board-seat =
    { COUNT($points) ->
        [0] { $sign } { $name }: { $total }
       *[other] { $sign } { $name }: { $total } (+{ $points })
    }
board-seat-without-total = { $sign } { $name }: { $points } منفی
board-played = <b>{ $card }</b>
board-winning = <b>{ $card }</b> 👑
board-on-turn = 👈
board-choosing = ⏳
board-waiting = ▫️
board-roll-call = منتظریم بگویند هستند
board-stood-in = { $name }🤖
board-last-trick = دست قبل: { $cards }
board-line =
    { COUNT($others) ->
        [0] در صف: { $name }
        [1] در صف: { $name } و یک نفر دیگر
       *[other] در صف: { $name } و { $others } نفر دیگر
    }
button-my-cards = 🃏 کارت‌های من
button-take-over = 🪑 جای کامپیوتر می‌نشینم
button-wait = 🪑 نفر بعدی منم
next-in-line = در صف: { $names }
next-players = بازی بعد: { $names }
sitting-out = منتظر می‌مانند: { $names }
button-go-home = 👋 من رفتم
button-split = 🎲 میز تازه برای چهار نفرِ صف
button-end-evening = پایان دورهمی
end-evening-question = <b>دورهمی را تمام کنم؟</b> صف هم به هم می‌خورد.
evening-summary = 🥇 برندهٔ دورهمی، بعد از { $games } بازی: <b>{ $names }</b>
poster-game-winner = برنده: { $names }
poster-game = { $rounds } دور، میز { $scoring }
poster-evening-winner = برندهٔ دورهمی: { $names }
poster-evening = رتبهٔ هر نفر در { $games } بازی
poster-place = بازی { $number }
poster-total = امتیاز
poster-moons = مون
poster-queens = بی‌بی
watchers = 👁 { $count } تماشاچی
between-remarks = {"؛ "}
button-resume = ادامهٔ بازی
button-call-others = 🔔 خبرشان کن
button-short-handed = ادامه بدهیم، حساب نشود

hand-pass-right = سه کارت به { $name } بدهید (سمت راست)
hand-pass-left = سه کارت به { $name } بدهید (سمت چپ)
hand-pass-across = سه کارت به { $name } بدهید (روبه‌رو)
hand-passed = به { $name } می‌دهید: { $cards }
hand-received = از { $name } گرفتید: { $cards }
hand-no-pass = این دور کارتی رد و بدل نمی‌شود.
hand-deadline = ⏳ تا { $when } وقت دارید
day-and-time = { $day }، ساعت { $time }
hand-open = نوبت شماست: با 2♣ شروع کنید
hand-lead = نوبت شماست: دست را شروع کنید
hand-follow = نوبت شماست: { $suit } { $sign } بیندازید
hand-discard = نوبت شماست: { $suit } ندارید، رد بدهید
hand-tap-again = برای انداختن { $card } دوباره رویش بزنید
hand-plays-itself = فقط { $card } را می‌شود انداخت؛ خودم می‌اندازم
hand-watching = حذف شده‌اید و دور اضافه را تماشا می‌کنید
hand-away = کامپیوتر به‌جای شما بازی می‌کند
hand-away-paused = ⏸ بازی متوقف است؛ برگردید تا ادامه پیدا کند
hand-coasting = کامپیوتر بقیهٔ کارت‌های شما را می‌اندازد
talk = 💬 { $name }: { $text }
button-pass =
    { COUNT($missing) ->
        [0] 📤 تأیید این سه کارت
        [1] 📤 یک کارت دیگر انتخاب کنید
        [2] 📤 دو کارت دیگر انتخاب کنید
       *[3] 📤 سه کارت انتخاب کنید
    }
button-hint = 💡 راهنمایی
button-hint-short = 💡 راهنمایی
button-hint-shortest = 💡
button-tricks = 🔍 دست‌های قبلی
button-tricks-short = 🔍 دست‌ها
button-tricks-shortest = 🔍
button-app = 🎴 مینی‌اپ
button-app-short = مینی‌اپ
button-to-group = 💬 گروه
button-come-back = 🙋 برگشتم
button-undo-leaving = 🙋 برمی‌گردم سر جایم
button-coast = ⏩ بقیه‌اش با تو
button-menu = ☰ بیشتر
menu-title = چه کار کنیم؟
button-pause = ⏸ توقف بازی
button-ask-to-end = تمام کردن بازی
button-vote-to-end = 🗳 رأی برای پایان
button-settings = ⚙️ تنظیمات
button-back-to-cards = ↩️ کارت‌های من
leave-question = <b>از سر میز بلند می‌شوید؟</b> کارت‌هایتان را کامپیوتر بازی می‌کند.
leave-question-lobby = <b>از سر میز بلند می‌شوید؟</b>
leave-question-line = <b>از سر میز بلند می‌شوید؟</b> نفر اول صف جایتان می‌نشیند و دیگر نمی‌توانید برگردید.
leave-question-last = <b>از سر میز بلند می‌شوید؟</b> کس دیگری سر میز نیست، پس بازی همین‌جا تمام می‌شود.
leave-question-daily = <b>چالش را کنار می‌گذارید؟</b> تا نیمه‌شب می‌توانید ادامه‌اش بدهید.
button-stay = می‌مانم

## Results

sheet-title = <b>دور { $number } تمام شد</b>
sheet-last-trick =
    { COUNT($points) ->
        [0] دست آخر رسید به { $name }
       *[other] دست آخر با { $points } منفی رسید به { $name }
    }
sheet-score = { $name }: جمع <b>{ $total }</b> (این دور { $points })
sheet-clean = { $name }: جمع <b>{ $total }</b>
sheet-out = { $name }: حذف شده، جمع { $total }
sheet-moon = 🌙 { $name } مون زد! بقیه نفری { $points } امتیاز منفی می‌گیرند.
sheet-target = هر وقت کسی به { $target } برسد، بازی تمام می‌شود.
sheet-tie = مساوی شد! فقط { $names } ادامه می‌دهند: دور اضافهٔ { $number } (حداکثر { $most } دور).
button-look-back = 🔍 مرور این دور
button-next-is-last = 🏁 یک دور دیگر و تمام
look-title = <b>مرور دور { $number }</b>
look-so-far = <b>دور { $number }، تا اینجا</b>
look-tricks = <i>هر خط یک دست است. اولِ خط نوشته‌ام چه کسی شروع کرد، و در پرانتز چه کسی منفی گرفت.</i>
look-trick = { $number }. { $leader }: { $cards }
look-trick-points = { $number }. { $leader }: { $cards } <b>({ $taker }{"\u00a0"}{ $points })</b>
card-by-card = {"، "}
look-by-stand-in = { $cards }🤖
look-stand-in = <i>🤖 کنار کارت یعنی کامپیوتر آن را به‌جای بازیکن انداخته.</i>
look-hands = <i>کارت‌های هر نفر در اول دور</i>
look-hand = <b>{ $name }</b>
look-hand-passed = <b>{ $name }</b> ({ $cards } را به { $receiver } داد)
ranking-title = <b>بازی در { $rounds } دور تمام شد</b>
ranking-ended = <b>بازی زودتر تمام شد</b>
ranking-winner = 🏆 <b>{ $name }</b>: { $total }
ranking-place = { $place }. { $name }: { $total }
ranking-extra-rounds = در دور اضافه فقط کسانی که مساوی شده بودند شانس برد داشتند.
ranking-shared = مساوی ماندند و با هم برنده‌اند.
ranking-seat-of = { $computer } به‌جای { $names } بازی کرد.
ranking-came-late = این بازی برای { $names } حساب نمی‌شود، چون بیشترش گذشته بود.
ranking-was-away = به‌خاطر غیبت در بیشترِ بازی، ته جدول: { $names }
ranking-left = نفر آخر، به‌خاطر رفتن وسط بازی: { $names }
ranking-ended-it = { $names } بازی را بدون رأی‌گیری تمام کرد و نفر آخر شد.
ranking-short-handed = بیشترِ بازیکن‌ها نبودند و این بازی حساب نمی‌شود.
ranking-no-rivals = بازی با کامپیوترها قدرت شما را در جدول گروه عوض نمی‌کند.
counts-without-group = این بازی در کارنامه‌تان آمد: /stats
ranking-ratings = قدرت: { $ratings }
rating-rose = { $name }{"\u00a0"}{ $rating }{"\u00a0"}(+{ $change })
rating-fell = { $name }{"\u00a0"}{ $rating }{"\u00a0"}(−{ $change })
rating-provisional = { $rating }؟
button-rematch = 🔁 بازی دوباره
button-call-me = 🔔 بازی بعدی خبرم کن

## Announcements

notice-unseated = دیگر سر آن میز جا ندارید.
notice-out-of-line = دیگر در صف نیستید.
notice-joined-late = { $name } سر میز نشست.
joining-late-counts = اگر بیشترِ بازی را خودش بازی کند، برایش حساب می‌شود.
notice-waiting = ⏳ { $names }، میز منتظر شماست.
notice-stood-in-timed-out = وقت { $name } تمام شد و فعلاً کامپیوتر به‌جایش بازی می‌کند. هر وقت برگشت، کافی است روی یکی از کارت‌هایش بزند.
notice-stood-in-cut-short = میزبان کارت‌های { $name } را فعلاً سپرد به کامپیوتر. هر وقت برگشت، کافی است روی یکی از کارت‌هایش بزند.
notice-stood-in-gone = { $name } غایب است و کامپیوتر به‌جایش بازی می‌کند.
notice-left = { $name } رفت و کامپیوتر به‌جایش بازی می‌کند.
notice-you-left = از سر میز بلند شدید. تا کسی جایتان ننشسته، می‌توانید برگردید.
notice-host = حالا { $name } میزبان است.
notice-paused = ⏸ بازی متوقف شد. تا یک هفته هر بازیکنی می‌تواند ادامه‌اش بدهد.
notice-all-away = ⏸ بازیکن کم داریم و بازی متوقف شد. اگر غایب‌ها تا یک هفته برگردند، ادامه می‌دهیم.
notice-closing-soon = ⏸ فقط یک روز مانده: اگر بازی را ادامه ندهید، میز بسته می‌شود.
notice-short-handed = کامپیوتر به‌جای غایب‌ها بازی می‌کند. از اینجا بازی تفریحی است و حساب نمی‌شود.
notice-resumed = بازی دوباره راه افتاد!
notice-last-round = دور آخر است. تمام که شود، هر کس روی هم کمتر منفی داشته باشد می‌برد.
notice-vote-failed = رأی کافی نبود؛ بازی ادامه دارد.
notice-set-aside = ببخشید، این بازی خراب شد و نمی‌توانم ادامه‌اش بدهم. بازی تازه: /newgame
closed-lobby-idle = { $time } خبری نشد و میز بسته شد.
closed-table-idle = بازی یک هفته متوقف ماند و میز بسته شد.
closed-table-ended = میز بسته شد.
closed-table-deserted = همه رفتند و میز بسته شد.
closed-table-unseen = در آن گروه اجازهٔ پیام دادن ندارم، برای همین میزش بسته شد. از مدیر گروه بخواهید اجازه بدهد.
closed-table-replaced = بازی قبلی بسته شد تا بازی تازه شروع شود.
closed-table-expired = چند روز کسی بازی نکرد و بازی بسته شد.
closed-uncounted = این بازی حساب نمی‌شود.
onward-live = بازی تازه: /newgame
onward-slow = بازی تازه: /newgame slow
onward-practice = بازی تازه: /practice
onward-lesson = برای شروع دوباره: /learn
onward-daily = تا نیمه‌شب می‌توانید از همان‌جا ادامه بدهید: /daily
onward-second-try = برای یک بازی کامل: /practice
onward-puzzle = یک معمای دیگر: /puzzle
closed-alone = از بازی بیرون آمدید.
closed-daily = چالش را فعلاً کنار گذاشتید.
button-cut-short = 🤖 به‌جای { $name } (فقط میزبان)

## Ending early

end-question = <b>بازی تمام شود؟</b>
end-without-result = اگر همین حالا تمام شود، برنده ندارد و حساب نمی‌شود.
end-forfeits = اگر «همین حالا تمام شود» را بزنید، نفر آخر می‌شوید و رتبهٔ بقیه از روی امتیازهایشان معلوم می‌شود.
end-by-vote = اگر رأی بگیرید و بقیه موافق باشند، بازی بدون برنده و بازنده تمام می‌شود.
end-by-totals = کس دیگری سر میز نیست. اگر همین حالا تمام شود، رتبه‌ها با امتیازهای تا اینجا معلوم می‌شود.
end-lobby = <b>بازی هنوز شروع نشده. میز بسته شود؟</b>
end-now = بازی تمام شد.
end-last-round = این دور که تمام شود، بازی هم تمام است.
end-play-on = بازی را تمام نکردم.
question-dead = این سؤال مال خیلی وقت پیش است؛ به چیزی دست نزدم.
vote-proposed = رأی‌گیری می‌کنیم.
vote-terms = { $needed } رأی لازم است و { $time } وقت دارید.
vote-end = { $name }: همین حالا
vote-last-round = { $name }: بعد از این دور
vote-play-on = { $name }: تمام نشود
button-end = همین حالا تمام شود
button-last-round = 🏁 بعد از این دور تمام شود
button-play-on = تمام نشود
button-propose = 🗳 رأی‌گیری
button-lobby-end = میز بسته شود
button-lobby-play-on = باز بماند
in-the-way-paused = اینجا یک بازی در دور { $round } متوقف مانده. ادامه می‌دهید یا از نو شروع می‌کنید؟
in-the-way-solo = یک بازی نیمه‌تمام با کامپیوتر دارید (دور { $round }). ادامه می‌دهید یا از نو شروع می‌کنید؟
button-open-beside = این بماند، میز تازه باز کن
button-replace = بستن بازی و شروع از نو
