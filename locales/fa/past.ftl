# Going back to finished games.

games-here = <b>بازی‌های این گروه</b>
games-own = <b>بازی‌های شما</b>
games-empty = بازیِ تمام‌شده‌ای برای مرور نیست. بازی تازه: { $command }
games-line = { $number }) { $title }
day-of-month = { $day } { $month }
game-daily = { $day }: 📅 چالش روز
game-title = { $day }: { $name }، { $rounds } دور
game-round = دور { $number }: { $scores }
game-round-moon = دور { $number }: 🌙 { $name } مون زد
button-open = 🔍 { $number }
button-all-games = همهٔ بازی‌ها
button-replay = 🎴 تماشا در مینی‌اپ
button-par = 🤖 کامپیوتر حرفه‌ای چطور بازی کرد
button-send-to-group = 📨 بفرست به گروه
button-send-to-friend = 📨 بفرست برای دوستم
look-par = <b>همین کارت‌ها، با بازیِ کامپیوتر حرفه‌ای</b>
sent-to-group = این دور را به گروه فرستادم.
sent-to-own-chat = لینکش در پی‌وی شماست. برای هر کس خواستید فورواردش کنید.
notice-round-sent = { $name } می‌خواهد این دور را ببینید.
notice-daily-sent = بازیِ { $name } در چالش روز. اگر خودتان بازی کرده باشید، می‌توانید ببینید.
notice-sent-at-trick = دست { $trick } را نگاه کنید.
notice-forward-it = <i>این پیام به هر کس برسد، می‌تواند این دور را ببیند.</i>
