# The sandbox: its made-up people, and the page around their chats.

## The sandbox's made-up group. Twelve short names, with spaces between.

sandbox-group = دورهمی
sandbox-people = سارا کیان ندا امید مینا رضا لیلا بابک شیرین آرش رویا نیما
sandbox-bot = بیدل

## The page

sandbox-title = بیدل آزمایشی
sandbox-advice = «بفرست» را بزنید. بعد از طرف چهار نفر { $join } را بزنید، یا از طرف یک نفر و بعدش { $start } را.
sandbox-in-group = گروه
sandbox-in-private = پی‌وی بیدل
sandbox-acting-as = از طرف
sandbox-message = پیام
sandbox-send = بفرست
sandbox-reply = جواب
sandbox-ok = باشه
sandbox-failed = این کار انجام نشد.
sandbox-would-open = در تلگرام این لینک باز می‌شد:
sandbox-stopped = بیدل آزمایشی خاموش شده. دوباره که روشنش کنید، این صفحه خودش راه می‌افتد.

## For screen readers and tooltips

sandbox-chats = چت‌ها
sandbox-name = اسم
sandbox-people-picker = در گروه از طرف چه کسی هستید
sandbox-commands = دستورها
sandbox-photo = عکس
sandbox-whole-quote = همهٔ نقل‌قول
sandbox-rang = گوشی با این پیام صدا داد
sandbox-waiting = بازی منتظر اوست
sandbox-app = مینی‌اپ
sandbox-app-size = تغییر اندازه
sandbox-app-theme = تم تیره
sandbox-app-hide = کوچک کن
sandbox-app-restore = برگردان
sandbox-app-close = ببند
