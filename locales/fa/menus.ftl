# Welcome, help, settings and the command menus.

welcome =
    سلام! <b>بیدل</b> یک بازی ورق چهارنفره است: از دل‌ها و بی‌بی پیک دوری کنید، چون هر کس کمتر منفی بگیرد می‌برد.

    برای بازی با دوستان، مرا به گروهتان اضافه کنید. همین‌جا هم می‌توانید با کامپیوتر بازی کنید.
greeting = سلام! من اینجا بیدل راه می‌اندازم. چهار نفر هم که نشدید، کامپیوتر جای خالی را پر می‌کند.
hello-in-a-game = سلام! شما وسط یک بازی هستید. روش بازی و تنظیمات در ☰ زیر کارت‌هایتان است و بقیه در /help.
description =
    بیدل یک بازی ورق چهارنفره است: از دل‌ها و بی‌بی پیک دوری کنید، چون هر کس کمتر منفی بگیرد می‌برد.

    در گروه با دوستانتان بازی کنید، یا همین‌جا با کامپیوتر. بلد نیستید؟ در یک دور یاد می‌گیرید.
short-description = بازی بیدل با دوستان در گروه، یا تنهایی با کامپیوتر.
menu-button = بازی
button-open-table = 🎲 یک میز باز کن
button-add-to-group = 👥 بازی در گروه
button-practice = 🃏 بازی تمرینی
button-daily = 📅 چالش روز
button-learn = 🎓 آموزش
button-rules = 📖 روش بازی

help-group =
    <b>بیدل در گروه</b>
    میز را اینجا می‌بینید و کارت‌هایتان را در پی‌وی.
help-private =
    <b>بیدل</b>
    برای بازی با دوستان، مرا به گروهتان اضافه کنید. وسط بازی هر چه اینجا بنویسید، هم‌میزی‌هایتان می‌بینند.
help-examples =
    میز محلی تا ۲۰۰ می‌خواهید؟ بنویسید: /newgame local 200
    برای بازی چندروزه: /newgame slow
button-all-commands = همهٔ دستورها
help-computers = کامپیوتر کارت‌های بقیه را نمی‌بیند.
help-line = { $command } — { $summary }

command-group-newgame = باز کردن میز
command-group-table = آوردن میز به پایین چت
command-group-pause = توقف بازی
command-group-resume = ادامهٔ بازی
command-group-leave = ترک میز
command-group-endgame = زودتر تمام کردن بازی
command-group-daily = چالش روز و جدولش
command-group-callme = بازی بعدی خبرم کن
command-group-settings = تنظیمات گروه
command-group-language = زبان / Language
command-group-rules = روش بازی
command-group-top = بهترین‌های گروه
command-group-stats = کارنامهٔ من، یا با ریپلای کارنامهٔ دیگران
command-group-games = مرور بازی‌های قبلی گروه
command-group-privacy = حریم خصوصی
command-group-help = فهرست دستورها
command-private-start = معرفی ربات
command-private-hand = کارت‌های من
command-private-daily = چالش روز
command-private-practice = بازی تمرینی
command-private-learn = آموزش، در یک دور
command-private-puzzle = حل معما
command-private-newgame = باز کردن میز با لینک دعوت
command-private-pause = توقف بازی
command-private-resume = ادامهٔ بازی
command-private-leave = ترک میز
command-private-endgame = زودتر تمام کردن بازی
command-private-settings = تنظیمات من
command-private-language = زبان / Language
command-private-rules = روش بازی
command-private-stats = کارنامهٔ من
command-private-games = مرور بازی‌های قبلی من
command-private-privacy = حریم خصوصی
command-private-forget = پاک کردن اطلاعات من
command-private-help = فهرست دستورها

language-name = فارسی
language-title = اینجا به چه زبانی حرف بزنم؟
language-set = اینجا فارسی حرف می‌زنم.
settings-group =
    <b>تنظیمات گروه</b>
    میزهای تازه با همین تیک‌ها باز می‌شوند؛ هر چه را تیک نزنید، مثل بازی قبل می‌ماند. فقط مدیرها و میزبان‌ها می‌توانند عوضشان کنند.
settings-turn = با دکمه‌های ⏱ وقتِ هر نوبت را انتخاب کنید.
button-like-the-last = مثل بازی قبل
button-turn-seconds = { $count } ثانیه
button-turn-minutes = { $count } دقیقه
days = { $count } روز
hours = { $count } ساعت
minutes = { $count } دقیقه
seconds = { $count } ثانیه
settings-own =
    <b>تنظیمات شما</b>
    نوبتتان که شد، کِی خبرتان کنم؟ یکی از سه دکمهٔ اول را بزنید. در بازی چندروزه همیشه خبرتان می‌کنم.
button-preference-confirm = انداختن کارت با دو بار زدن
button-preference-forced = کارتِ اجباری را خودت بینداز
button-preference-ring = هر نوبت خبرم کن
button-ring-when-slow = بعد از { $time } خبرم کن
button-preference-late = آخرهای وقتم خبرم کن
button-preference-quick = تنها که هستم، کامپیوتر تند بازی کند
button-preference-mute = پنهان کردن گپ میز
button-preference-pictures = علامت پیک و گیشنیز توپُر باشد

## What people may type after a command, with spaces between. Every language's words work everywhere.

typed-classic = کلاسیک kelasik klasik kelasic
typed-local = محلی mahali mahalli
typed-50 = ۵۰ پنجاه
typed-100 = ۱۰۰ صد یکصد
typed-200 = ۲۰۰ دویست
typed-easy = آسان آسون اسان ساده asan
typed-normal = معمولی متوسط عادی mamuli
typed-hard = سخت حرفه‌ای sakht
typed-slow = چندروزه آرام ارام آروم اروم آهسته اهسته کند یواش aram
typed-fa = فارسی پارسی
typed-en = انگلیسی
