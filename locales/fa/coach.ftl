# A hint or a remark is two sentences: a move with its cause, and then a measured difference.
# A hint must fit in Telegram's alert of 200 characters.

hint-pass = { $cards } را بدهید
hint-play = { $cards } را بیندازید
review-mistake-pass = بهتر بود به جای { $worse } این‌ها را بدهید: { $better }
review-mistake-card = بهتر بود به جای { $worse }، { $better } را بیندازید
review-good-pass = خوب شد که { $better } را دادید
review-good-card = خوب شد که { $better } را انداختید

hint-only-card = { $move }. فقط همین کارت را می‌توانید بیندازید.
hint-nothing-at-stake = { $move }. دیگر کارت منفی نمانده، پس فرقی نمی‌کند.
hint-no-time = { $move }. وقت نشد جلوتر را حساب کنم؛ این بهترین حدسم است.
why-move = { $move }.
why-move-because = { $move }، چون { $cause }.

because-throws-it-away = به کسی می‌رسد که این دست را می‌گیرد
because-ducks-points = { $cards } روی زمین است و این کارت دست را نمی‌گیرد
because-takes-itself = { $cards } ممکن است دست را بگیرد و منفی‌اش به خودتان برسد
because-queen-may-fall = بی‌بی پیک هنوز نیامده و ممکن است زیر { $cards } بیفتد
because-void-behind = بعد از شما کسی هست که { $suit } ندارد و می‌تواند منفی رد بدهد
because-ducks = این دست را نمی‌گیرد
because-draws-queen = پیک کوچک بی‌بی را نمی‌گیرد و شاید او را بیرون بکشد
because-easily-beaten = هنوز { $count } { $suit } بزرگ‌تر از آن نیامده
because-queen-is-alone = کنار بی‌بی هیچ پیکی ندارید
because-queen-is-bare = کنار بی‌بی فقط { $count } پیک دارید
because-queen-is-guarded = با { $count } پیک دیگر، جای بی‌بی فعلاً امن است
because-sheds-high-spade = { $cards } اگر بماند ممکن است بی‌بی را بگیرد
because-keeps-low-spades = { $cards } برای وقتی که پیک بیاید می‌ماند
because-sheds-costly = از { $cards } خلاص می‌شوید
because-empties-suit = { $suit } شما تمام می‌شود و می‌توانید رویش رد بدهید
because-sheds-high = { $cards } بزرگ است و اگر بماند شاید دست بگیرد
because-keeps-low = { $cards } که کوچک‌تر است برای بعد می‌ماند
because-shortens-suit = فقط { $count } { $suit } برایتان می‌ماند و زودتر رد می‌دهید
because-rival-has-all = تا اینجا همهٔ منفی‌ها را یک نفر گرفته
because-keeps-high-heart = { $cards } می‌ماند تا جلوی مون را بگیرد
because-nobody-has-points = هنوز کسی منفی نگرفته و راه مون باز است
because-has-all = تا اینجا همهٔ منفی‌ها را خودتان گرفته‌اید
because-holds-pictures = هنوز { $count } کارتِ سرباز به بالا دارید
because-game-may-end = ممکن است بازی با همین دور تمام شود

why-this-card = با { $cards }
why-this-pass = این‌طوری
why-that-card = با { $cards }
why-that-pass = اگر { $cards } را بدهید
why-queen = { $that } { $worse } بی‌بی را می‌گیرید، { $this } { $better }.
why-ace = { $that } { $worse } آس دل را می‌گیرید، { $this } { $better }.
why-hearts = { $that } به‌طور میانگین { $worse } می‌گیرید، { $this } { $better }.
why-rival-moon = { $that } { $worse } حریف مون می‌زند، { $this } { $better }.
why-lost-game = { $that } شانس بردتان { $worse } است، { $this } { $better }.
why-lead = { $that } { $worse } دست را می‌گیرید و شروع با شما می‌شود، { $this } { $better }.
why-moon-try = اگر دنبال مون بروید { $chance } می‌شود، و اگر نشود حدود { $points } منفی می‌گیرید.
why-moon-sure = مون تقریباً حتمی است، ولی اگر نشود همهٔ منفی‌هایی که گرفته‌اید حساب می‌شود.
why-close = نزدیک‌اند: برتری روشنی نسبت به { $other } نمی‌بینم.

times-never = تقریباً هیچ‌وقت
times-always = تقریباً همیشه
times-in-ten = از هر ۱۰ بار { $count } بار
times-in-a-hundred = از هر ۱۰۰ بار { $count } بار
hearts-none = تقریباً هیچ
hearts-half = حدود نیم دل
hearts-whole = حدود { $count } دل
hearts-and-a-half = حدود { $count } و نیم دل
