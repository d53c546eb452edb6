# A hint or a remark is two sentences: a move with its cause, and then a measured difference.
# A hint must fit in Telegram's alert of 200 characters.

hint-pass = { $cards } را بدهید
hint-play = { $cards } را بیندازید
review-mistake-pass = به جای { $worse } بهتر بود { $better } را بدهید
review-mistake-card = به جای { $worse } بهتر بود { $better } را بیندازید
review-good-pass = خوب شد که { $better } را دادید
review-good-card = خوب شد که { $better } را انداختید

hint-only-card = { $move }. فقط همین کارت را می‌توانید بیندازید.
hint-nothing-at-stake = { $move }. دیگر کارت منفی نمانده، پس فرقی نمی‌کند.
hint-no-time = { $move }. وقت نشد جلوتر را حساب کنم؛ این بهترین حدسم است.
why-move = { $move }.
why-move-because = { $move }، چون { $cause }.

because-throws-it-away = منفی‌اش به کس دیگری می‌رسد
because-ducks-points = دست را نمی‌گیرد و { $cards } به شما نمی‌رسد
because-takes-itself = { $cards } ممکن است دست را بگیرد و منفی‌اش به خودتان برسد
because-queen-may-fall = بی‌بی پیک هنوز نیامده و ممکن است زیر { $cards } بیفتد
because-void-behind = یکی بعد از شما { $suit } ندارد و می‌تواند روی { $cards } منفی بیندازد
because-ducks = این دست را نمی‌گیرد
because-draws-queen = بی‌بی را نمی‌گیرد و شاید حریف مجبور شود بیندازدش
because-easily-beaten = بقیه { $count } کارت { $suit } بزرگ‌تر دارند
because-queen-is-alone = کنار بی‌بی هیچ پیکی ندارید
because-queen-is-bare = جز بی‌بی فقط { $count } کارت پیک دارید
because-queen-is-guarded = با { $count } پیک دیگر، جای بی‌بی فعلاً امن است
because-sheds-high-spade = { $cards } اگر بماند ممکن است بی‌بی را بگیرد
because-keeps-low-spades = { $cards } برای وقتی که پیک بیاید می‌ماند
because-sheds-costly = از { $cards } خلاص می‌شوید
because-empties-suit = دیگر { $suit } ندارید و می‌توانید رویش رد بدهید
because-sheds-high = { $cards } بزرگ است و اگر بماند شاید دست بگیرد
because-keeps-low = { $cards } که کوچک‌تر است برای بعد می‌ماند
because-shortens-suit = از { $suit } فقط { $count } کارت می‌ماند و زودتر رد می‌دهید
because-rival-has-all = تا اینجا همهٔ منفی‌ها را یک نفر گرفته
because-keeps-high-heart = { $cards } می‌ماند تا کسی مون نزند
because-nobody-has-points = هنوز کسی منفی نگرفته و خطر مون هست
because-has-all = تا اینجا همهٔ منفی‌ها را خودتان گرفته‌اید
because-holds-pictures = هنوز { $count } کارت بزرگ دارید
because-game-may-end = ممکن است بازی با همین دور تمام شود

why-this-card = با { $cards }
why-this-pass = وگرنه
why-that-card = با { $cards }
why-that-pass = اگر { $cards } را بدهید
why-queen = { $that } { $worse } بی‌بی به شما می‌رسد، { $this } { $better }.
why-ace = { $that } { $worse } آس دل به شما می‌رسد، { $this } { $better }.
why-hearts = { $that } در کل دور { $worse } می‌گیرید، { $this } { $better }.
why-rival-moon = { $that } { $worse } حریف مون می‌زند، { $this } { $better }.
why-lost-game = بردن بازی: { $that } { $worse }، { $this } { $better }.
why-lead = { $that } { $worse } دست را می‌گیرید و باید شروع کنید، { $this } { $better }.
why-moon-try = تلاش برای مون زدن { $chance } جواب می‌دهد؛ اگر نشد حدود { $points } منفی می‌گیرید.
why-moon-sure = مون تقریباً حتمی است، ولی اگر نشود همهٔ منفی‌هایی که گرفته‌اید حساب می‌شود.
why-close = البته فرق چندانی با { $other } نمی‌بینم.
why-all-alike = فرقی نمی‌کند: کارت‌هایی که می‌توانید بیندازید هم‌ارزش‌اند.

times-never = تقریباً هیچ‌وقت
times-always = تقریباً همیشه
times-in-ten = از ۱۰ بار { $count } بار
times-in-a-hundred = از ۱۰۰ بار { $count } بار
hearts-none = تقریباً هیچ
hearts-half = حدود نیم دل
hearts-whole = حدود { $count } دل
hearts-and-a-half = حدود { $count } و نیم دل
