# The league, and people's data.

top-all-time = <b>بهترین‌های گروه، از اول تا حالا</b>
top-month = <b>بهترین‌های گروه در { $month }</b>
top-empty = هنوز نتیجه‌ای ثبت نشده. بازی تازه: /newgame
top-pending = دارم جدول را از نو حساب می‌کنم. چند دقیقهٔ دیگر دوباره بزنید.
top-month-empty = در این ماه بازی‌ای تمام نشده. بازی تازه: /newgame
top-rated = { $place }. { $name }: قدرت <b>{ $rating }</b> ({ $tally })
top-unrated = – { $name }: فقط با کامپیوتر ({ $tally })
top-provisional = <i>«؟» یعنی قدرتِ موقت: کمتر از { $rounds } دور بازی. برای قهرمانی ماه، اولویت با کسانی است که «؟» ندارند.</i>
top-tally = { $games } بازی، { $wins } برد
button-month = این ماه
button-all-time = همهٔ ماه‌ها
button-earlier = قبلی: { $month }
button-later = بعدی: { $month }
month = { $name } { $year }
solar-months = فروردین اردیبهشت خرداد تیر مرداد شهریور مهر آبان آذر دی بهمن اسفند
gregorian-months = ژانویه فوریه مارس آوریل مه ژوئن ژوئیه اوت سپتامبر اکتبر نوامبر دسامبر
champion = 🥇 قهرمان { $month }: <b>{ $names }</b>!
champion-onward = ماه تازه شروع شد و همه از صفر شروع می‌کنند.
button-whole-month = جدول آن ماه

stats-here = <b>کارنامهٔ { $name } در این گروه</b>
stats-everywhere = <b>کارنامهٔ { $name }</b>
stats-empty = هنوز نتیجه‌ای ثبت نشده. یک بازی را تمام کنید تا اینجا بیاید.
stats-league = <b>بازی با دوستان</b>
stats-games =
    بازی: { $games }
    برد: { $wins }
stats-average = میانگین امتیاز منفی در هر دور: { $average }
stats-cards =
    مون: { $moons }
    گرفتن بی‌بی پیک: { $queens } بار
stats-best = بهترین بازی: { $points } امتیاز منفی در { $rounds } دور
stats-practice = <b>بازی تمرینی با کامپیوتر</b>
stats-level = { $level }: { $wins } برد از { $games } بازی، { $average } منفی در هر دور
stats-daily = <b>چالش روزانه</b>
stats-daily-average = میانگین منفی شما: { $own }. کامپیوتر حرفه‌ای با همان کارت‌ها: { $par }.
stats-daily-days = روزهایی که از کامپیوتر عقب نماندید: { $as_good } از { $days }
stats-trend = <i>نمودار: منفیِ هر دور در { $games } بازی آخر (تازه‌ترین سمت راست). خط، میانگینِ حداکثر { $averaged } بازیِ پیاپی است. هرچه پایین‌تر، بهتر.</i>
decimal = { $whole }٫{ $tenths }
head-to-head = { $own } و { $other } { $games } بار با هم بازی کرده‌اند: { $ahead } بار { $own } جلو بوده، { $behind } بار { $other }.
head-to-head-none = { $own } و { $other } هنوز با هم بازی نکرده‌اند.
daily-title = <b>📅 چالش { $day } { $month }</b>
daily-how = یک دور با کامپیوتر بازی می‌کنید. کارت‌ها برای همه یکی است و فقط یک بار فرصت دارید. هر کس کمتر منفی بگیرد می‌برد.
daily-row = { $place }. { $name }: <b>{ $points }</b> منفی
daily-row-streak = { $place }. { $name }: <b>{ $points }</b> منفی (🔥 { $days } روز)
daily-par = 🤖 کامپیوتر حرفه‌ای با همین کارت‌ها: <b>{ $points }</b> منفی
daily-waiting = هنوز بازی نکرده‌اند: { $names }
daily-own = شما: <b>{ $points }</b> منفی
daily-streak = 🔥 { $days } روز پشت سر هم
daily-onward = برای مقایسه با بقیه، در گروه /daily را بزنید. چالش بعدی نیمه‌شب می‌آید.
button-refresh = به‌روزرسانی
button-yesterday = دیروز

privacy =
    <b>چه چیزهایی نگه می‌دارم</b>
    • شناسهٔ تلگرام، اسم کوچک و تنظیمات شما، و شناسه، اسم و تنظیمات هر گروه.
    • کارت‌ها و حرکت‌های هر بازی، تا { $days } روز بعد از پایانش.
    • نتیجه‌ها، قدرت شما در جدول گروه، امتیازهای هفتهٔ آخر و روزهای پیاپیِ چالش، و گروه‌هایی که در جدول چالششان هستید، تا وقتی خودتان پاکشان کنید.
    • تا نیمه‌شب، یک نشانهٔ رمزشده از اینکه چالش امروز را بازی کرده‌اید. این یکی زودتر پاک نمی‌شود.

    پیام‌های چت و گپ میز را نگه نمی‌دارم. برای پاک کردن اسم، شناسه و کارنامه‌تان، در پی‌وی /forget را بزنید. پیام‌هایی که در تلگرام مانده و نسخه‌هایی که صاحب ربات خودش برداشته با این کار پاک نمی‌شوند.
privacy-backups = هر روز هم یک نسخهٔ پشتیبان می‌گیرم؛ اسمی که پاک شده حدود { $days } روز دیگر در آن‌ها می‌ماند.
forget-question = اسم، شناسه، تنظیمات و همهٔ کارنامه‌تان پاک شود؟ اگر سر میزی باشید از آن هم بلند می‌شوید. این کار برگشت ندارد.
button-forget = بله، پاک کن
button-keep = نه، بماند
forgotten = انجام شد. اسم، شناسه و کارنامهٔ شما را پاک کردم.
not-forgotten = چیزی پاک نشد.
