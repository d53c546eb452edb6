# The Mini App. The page is given every `app-` line as it stands, so those take no variables.

card-name = { $rank } { $suit }
ranks = دو سه چهار پنج شش هفت هشت نه ده سرباز بی‌بی شاه آس

app-title = بیدل
app-connecting = در حال اتصال…
app-offline = اتصال قطع شد. دوباره تلاش می‌کنم…
app-unsigned = این صفحه را از داخل تلگرام باز کنید، با دکمهٔ زیر کارت‌هایتان یا زیر میز.
app-stale = این صفحه خیلی وقت است باز مانده. ببندید و دوباره از چت بازش کنید.
app-no-seat = فقط کسانی که سر این میز نشسته‌اند می‌توانند بازش کنند. بازی را در گروه دنبال کنید یا خودتان میز تازه باز کنید.
app-elsewhere = میز را در پنجرهٔ دیگری باز کرده‌اید.
app-waiting = منتظر بقیه هستیم
app-away = غایب
app-left = رفته
app-out = حذف شده
app-hand = کارت‌های شما
app-legal = می‌توانید بیندازید
app-result = نتیجه
app-table = میز
app-pass = تأیید
app-total = جمع
app-round = دور
app-this-round = این دور
app-winning = سر
app-takes = دست مال
app-scores = امتیازها
app-no-scores = هنوز دوری تمام نشده. دل‌ها و بی‌بی پیک امتیاز منفی دارند و کمترین جمع می‌برد.
app-last-trick = دست قبل
app-no-trick = هنوز کسی دستی نگرفته.
app-talk = گپ میز
app-say = چیزی بگویید…
app-send = بفرست
app-phrases = ایول!|آخ!|دمت گرم|نوبت توئه|بی‌بی دست کیه؟|یه لحظه
app-settings = تنظیمات
app-close = بستن
app-queen = بی‌بی پیک!
app-moon = مون!
