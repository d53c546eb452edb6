# The league, and people's data.

top-all-time = <b>بهترین‌های گروه، از اول تا حالا</b>
top-month = <b>بهترین‌های گروه در { $month }</b>
top-empty = هنوز بازی‌ای حساب نشده. بازی تازه: /newgame
top-pending = دارم جدول را از نو حساب می‌کنم. چند دقیقهٔ دیگر دوباره بزنید.
top-month-empty = در این ماه بازی‌ای تمام نشده. بازی تازه: /newgame
top-rated = { $place }. { $name }: قدرت <b>{ $rating }</b> ({ $tally })
top-unrated = – { $name }: فقط با کامپیوتر ({ $tally })
top-provisional = <i>هر کس «؟» دارد هنوز { $rounds } دور بازی نکرده و قدرتش موقت است. برای قهرمانیِ ماه، آن‌ها که «؟» ندارند جلوترند.</i>
top-tally =
    { COUNT($wins) ->
        [0] { $games } بازی، بدون برد
       *[other] { $games } بازی، { $wins } برد
    }
button-month = این ماه
button-all-time = از اول تا حالا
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
stats-empty = هنوز چیزی در کارنامه نیست. یک بازی را تمام کنید تا اینجا بیاید.
stats-league = <b>بازی‌های گروهی و دعوتی</b>
stats-games =
    { COUNT($wins) ->
        [0] { $games } بازی، بدون برد
       *[other] { $games } بازی، { $wins } برد
    }
stats-average = میز { $scoring }: هر دور حدود { $average } منفی
stats-cards =
    { COUNT($moons) ->
        [0] هنوز مون نزده
       *[other] { $moons } بار مون زده
    }
    { COUNT($queens) ->
        [0] هنوز بی‌بی پیک را نخورده
       *[other] { $queens } بار بی‌بی پیک را خورده
    }
stats-best = بهترین بازی ({ $scoring }): { $points } منفی در { $rounds } دور
stats-practice = <b>بازی تمرینی با کامپیوتر</b>
stats-level =
    { COUNT($wins) ->
        [0] { $level } ({ $scoring }): { $games } بازی، بدون برد، هر دور { $average } منفی
       *[other] { $level } ({ $scoring }): { $games } بازی، { $wins } برد، هر دور { $average } منفی
    }
stats-level-unscored =
    { COUNT($wins) ->
        [0] { $level } (قدیمی‌ها): { $games } بازی، بدون برد
       *[other] { $level } (قدیمی‌ها): { $games } بازی، { $wins } برد
    }
stats-daily = <b>چالش روز</b>
stats-daily-average = شما هر بار حدود { $own } منفی گرفته‌اید و کامپیوتر حرفه‌ای با همان کارت‌ها { $par }.
stats-daily-days =
    { COUNT($as_good) ->
        [0] در { $days } روز، هنوز به کامپیوتر نرسیده‌اید
       *[other] برد یا مساوی با کامپیوتر: { $as_good } روز از { $days } روز
    }
stats-trend = <i>{ $games } بازی آخر ({ $scoring })، از چپ به راست. هر چه پایین‌تر، یعنی در هر دور کمتر منفی گرفته‌اید. خط، میانگینِ هر { $averaged } بازی است.</i>
decimal = { $whole }٫{ $tenths }
head-to-head =
    { $own } و { $other } { $games } بار با هم بازی کرده‌اند.
    { COUNT($ahead) ->
        [0] { $own } هنوز جلو نزده.
       *[other] { $own } { $ahead } بار جلو زده.
    }
    { COUNT($behind) ->
        [0] { $other } هنوز جلو نزده.
       *[other] { $other } { $behind } بار جلو زده.
    }
head-to-head-none = هنوز هیچ بازیِ { $own } و { $other } با هم اینجا حساب نشده.
daily-title = <b>📅 چالش { $day } { $month }</b>
daily-how = یک دور با کامپیوتر بازی می‌کنید. کارت‌ها برای همه یکی است و فقط یک بار فرصت دارید. هر کس کمتر منفی بگیرد می‌برد.
daily-row = { $place }. { $name }: <b>{ $points }</b> منفی
daily-row-streak = { $place }. { $name }: <b>{ $points }</b> منفی (🔥 { $days } روز)
daily-par = 🤖 کامپیوتر حرفه‌ای با همین کارت‌ها: <b>{ $points }</b> منفی
daily-waiting = نتیجه ندارند: { $names }
daily-own = شما: <b>{ $points }</b> منفی
daily-streak = 🔥 { $days } روز پشت سر هم
daily-onward = در گروه /daily را بزنید تا نتیجهٔ بقیه را ببینید. هر نیمه‌شب چالش تازه داریم.
button-refresh = تازه‌اش کن
button-yesterday = دیروز

privacy =
    <b>چه چیزهایی نگه می‌دارم</b>
    • شناسهٔ تلگرام، اسم کوچک، تنظیمات و معماهای حل‌شدهٔ شما، و شناسه، اسم و تنظیمات هر گروه.
    • کارت‌ها و حرکت‌های هر بازی و اشتباه‌هایی که مربی پیدا کرده، تا { $days } روز بعد از پایانش.
    • نتیجه‌ها، قدرت شما در جدول گروه، امتیازها و روزهای پیاپیِ چالش، و گروه‌هایی که در آن‌ها دکمه یا دستوری از من زده‌اید، تا وقتی خودتان پاکشان کنید.
    • تا نیمه‌شب، یک نشانهٔ رمزشده از اینکه چالش امروز را بازی کرده‌اید. این یکی زودتر پاک نمی‌شود.

    پیام‌های چت و گپ میز را نگه نمی‌دارم. برای پاک کردن اسم، شناسه و کارنامه‌تان، در پی‌وی /forget را بزنید. بازی‌هایتان با دیگران بدون اسم و شناسهٔ شما می‌ماند. یک نشانهٔ رمزشده هم نگه می‌دارم تا با هیچ نسخهٔ پشتیبانی برنگردید. پیام‌هایی که در تلگرام مانده و نسخه‌هایی که صاحب ربات خودش برداشته با این کار پاک نمی‌شوند.
privacy-backups = هر روز هم یک نسخهٔ پشتیبان می‌گیرم؛ اسمی که پاک شده تا حدود { $days } روز در این نسخه‌ها می‌ماند.
forget-question = اسم، شناسه، تنظیمات و همهٔ کارنامه‌تان پاک شود؟ بازی‌هایتان با دیگران بدون اسم شما می‌ماند. اگر سر میزی باشید از آن هم بلند می‌شوید. این کار برگشت ندارد.
button-forget = بله، پاک کن
button-keep = نه، بماند
forgotten = اسم، شناسه و کارنامه‌تان را پاک کردم.
not-forgotten = چیزی پاک نشد.
