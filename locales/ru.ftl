# Parlour на русском языке. Translated by a model: see docs/languages.md for how to correct it.

language-name = Русский

## Starting up

motto = Три старые игры и точная правда о каждом ходе.
page-description = «Три мушкетёра», «Сортировка шариков» и «Четыре в ряд» с точными подсказками, разбором партий и задачами. Работает без интернета.
boot-failed = Parlour не запустился. Ему нужен современный браузер с включёнными JavaScript и WebAssembly. Если у вас такой, проверьте соединение и обновите страницу.
boot-from-file = Если вы открыли его как файл, нужен сервер: поместите папку на веб-сервер. Если у вас есть исходный код, запустите scripts/serve.
boot-too-old = Этот браузер слишком стар для Parlour, или в нём отключён WebAssembly. Нужен Chrome или Edge 114, Firefox 125, Safari 17 (iOS 17) или новее.
new-version = Готова новая версия. Ваша партия сохранится.
reload = Обновить
language = Язык
language-not-loaded = Не удалось загрузить язык. Проверьте соединение и попробуйте снова.
unexpected-error = произошло что-то непредвиденное.

## The home page

play-computer = С компьютером
two-players = Два игрока
new-deal = Новый расклад
continue = Продолжить
daily-puzzle = Задача дня
play-level = Играть: уровень { $level }
solve-my-level = Решить мой уровень
home-promise = Ни учётных записей, ни слежки: ваши партии хранятся на этом устройстве.
home-may-be-cleared = Этот браузер может стереть ваши партии и прогресс.
home-back-up = Скачать резервную копию
offline-site = Готово к работе без интернета.
offline-ready = Эта игра готова к работе без интернета.
offline-without-book = Играть можно и без интернета. Данные для точных подсказок загрузятся во время игры.
licences = Лицензии

## Buttons and menu

all-games = Все игры
menu = Меню
rules = Правила
undo = Отменить
redo = Вернуть
hint = Подсказка
new-game = Новая игра
restart = Начать заново
open-file = Открыть файл
open-file-note = Игровое поле или сохранённая партия. Их можно также перетащить или вставить.
download-board = Скачать поле
download-board-note = Только позиция, в виде текста. Пункт меню «Скачать партию» сохраняет все ходы.
download-game = Скачать партию
recent-games = Недавние партии
puzzles = Задачи
edit-position = Изменить позицию
levels = Уровни
next-level = Следующий уровень
analysis = Анализ
review = Разбор
fewest-moves = Минимум ходов
show-solution = Показать решение
warn-of-dead-ends = Сообщать о тупиках
warn-of-blunders = Предупреждать о близком проигрыше
settings = Настройки
share = Поделиться
sound = Звук и вибрация
sound-switch = Звук
emblems = Значки на шариках
water = Вода
theme = Оформление
theme-light = Светлое
theme-dark = Тёмное
theme-system = Как в системе
console = Консоль
shortcuts = Горячие клавиши
cancel = Отмена
close = Закрыть
close-panel = Закрыть эту панель
dismiss = Скрыть

## Players

person = Человек
skill =
    { $skill ->
        [gentle] Мягкий
        [beginner] Начальный
        [easy] Лёгкий
        [medium] Средний
        [hard] Трудный
        [strongest] Сильнейший
       *[perfect] Идеальный
    }
computer =
    { $skill ->
        [gentle] Компьютер: мягкий
        [beginner] Компьютер: начальный
        [easy] Компьютер: лёгкий
        [medium] Компьютер: средний
        [hard] Компьютер: трудный
        [strongest] Компьютер: сильнейший
       *[perfect] Компьютер: идеальный
    }
played-by = { $name }: кто играет
you = Вы
your-friend = Ваш друг
name-wins = { $name } побеждает!
name-winning = { $name } выигрывает
name-to-move = { $name } ходит
seat-score = Побед: { $score }

## New game

new-game-players = Игроки
new-game-skill = Сложность
new-game-side = Ваша сторона
new-game-size = Размер
new-game-custom = Свой
new-game-deal = № расклада
new-game-any-deal = Любой
new-game-start = Начать
new-game-bad-number = { $label }: выберите целое число от { $least } до { $most }.

## What a game is called

title-daily = Задача дня, { $date }
title-easy-puzzle = Лёгкая задача
title-medium-puzzle = Средняя задача
title-hard-puzzle = Трудная задача
title-against-computer = Против компьютера
title-computer-alone = Компьютер против себя
title-in-pack = { $title }, уровень { $level } из { $levels }
title-level = Уровень { $level }
title-mystery = Загадочный уровень { $level }
title-deal = Расклад { $deal } · { $size }

## The status line

your-move = Ваш ход ({ $side })
moves-made = Ходов: { $moves }
moves-and-par = Ходов: { $moves } · Цель: { $par }
moves-and-best-found = Ходов: { $moves } · Лучшее найденное: { $par }
no-moves-left = Ходов больше нет
earlier-position = Прошлая позиция
you-win = Вы победили!
computer-wins = Победил компьютер
loss-comfort = Хорошая попытка. Разбор покажет, где всё решилось.
game-drawn = Ничья!
computer-thinking = Компьютер думает…
thinking = Думаю…
computer-to-move = Сейчас ходит компьютер.
game-over = Партия окончена.
game-too-long = Партия не может быть длиннее 10 000 ходов.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
engine-will-not-start = Компьютер не может начать расчёт. Попробуйте снова или обновите страницу.
engine-stopped = Компьютер остановился
engine-no-answer = Он не сможет ответить, пока не запустится снова.
engine-fetching-book = Компьютер готовится: { $percent }%
engine-on-estimates = Данные для подсказок не загрузились, поэтому компьютер может ошибаться.
engine-may-be-wrong = Данные для подсказок не загрузились, поэтому здесь возможна ошибка.
hint-needs-book = Для подсказки здесь нужны данные для подсказок, а загрузить их не удалось.
offer-retry-engine = Попробовать снова
offer-play-again = Сыграть ещё
offer-play-again-swapped = Ещё раз, сменив стороны
offer-same-sides = Те же стороны
offer-swap-sides = Сменить сторону
offer-harder = Соперник сильнее
offer-easier = Соперник слабее
not-on-record =
    { $had_help ->
        [yes] Эта победа не идёт в ваш счёт: у вас была помощь.
       *[no] Эта победа не идёт в ваш счёт: у стороны сменился игрок или партия уже была закончена.
    }
not-on-record-without-book = Эта победа не идёт в ваш счёт: компьютер играл без данных для подсказок.
offer-other-version = Взять версию из другой вкладки
wins-running =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    } подряд! Попробуете сложность «{ $next }»?
offer-download-board = Скачать игровое поле
offer-resume = Играть отсюда
offer-rescue = К последней решаемой позиции
moves = Ходы
history-variation = Вариант: { $move }
variations-full = В этой партии больше нет места для вариантов.
copy-moves = Скопировать столбцы
moves-copied = Номера сыгранных столбцов скопированы.
history-start = Начало
history-move = Ход { $number }: { $move_name }
history-move-by = Ход { $number }, { $side }: { $move_name }

## For a screen reader

board-label = Игровое поле игры «{ $title }». Стрелки двигают курсор, Enter делает ход.
board-outline = Игровое поле, место за местом
spot-in-row = { $spot }, ряд { $row } сверху
spot-empty = { $spot }: пусто
spot-holds = { $spot }: { $piece }
spot-stack =
    { $is_full ->
        [yes] { $spot }, места нет, снизу вверх: { $pieces }
       *[no] { $spot }, снизу вверх: { $pieces }
    }
spot-with-note = { $contents }. { $note }
spot-lifted = { $contents }. У вас в руке
spot-doubtful = Под вопросом
said-lifted = { $spot }: фишка у вас в руке.
said-move = { $move_name }.
said-move-by =
    { $is_person ->
        [yes] { $side }: { $move_name }.
       *[no] { $side } (компьютер): { $move_name }.
    }
said-after-move = После хода { $place }: { $move_name }.
said-at-start = Начальная позиция.

## Hints

outlook-wins =
    { $moves ->
        [one] победа за { $moves } ход
        [few] победа за { $moves } хода
       *[many] победа за { $moves } ходов
    }
outlook-wins-in-the-end = победа при правильной игре
outlook-wins-in-about =
    победа, примерно за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    } (число — оценка)
outlook-resists = больше всего усложняет задачу сопернику
outlook-only-move = единственный ход
outlook-only-safe-move = единственный ход, который не проигрывает
outlook-others-lose = все остальные ходы проигрывают
outlook-draws = сохраняет ничью
outlook-looks-best = похоже, лучший ход (оценка)
outlook-solves-soonest =
    решение за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, короче не бывает
outlook-solves =
    решение за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, возможно, не кратчайшее
outlook-uncovers =
    открывает скрытый шарик за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, но это лишь догадка
move-with-clause = { $move_name }: { $clause }.
hint-with-reason = { $move_name }: { $why }. { CAPITALISED($outlook) }.
reason-alone =
    { $of ->
        [reply] Этот ответ { $why }.
        [better] Этот лучший ход { $why }.
       *[played] Сделанный ход { $why }.
    }
hint-idea = Найдите ход, который { $why }.
hint-clue = Найдите ход отсюда: { $spot }.
hint-guess = Это лишь догадка, но поищите ход отсюда: { $spot }.
hint-shortlist = Выберите один из этих ходов: { $moves }.
offer-show-move = Какой ход?
offer-show-me = Показать
show-me-heading = Вариант · { $standing }
show-me-first = Он начинается с этого хода: { $move_name }.
show-me-estimated = Часть этих ходов выбрана приблизительно, поэтому при идеальной игре ходов может быть больше или меньше.
hint-dead-end =
    { $place ->
        [0] Тупик: решения больше нет. Последняя решаемая позиция — начальная.
       *[other] Тупик: решения больше нет. Последняя решаемая позиция была после хода { $place }.
    }
hint-unsolvable = Тупик: у этого поля нет решения.
hint-not-found = Решение не нашлось вовремя. Возможно, оно всё же есть.
hint-none = Посоветовать нечего.
fewest-proven = Наименьшее число ходов — { $moves }.
fewest-found = Ходов в лучшем найденном решении — { $moves }. Возможно, есть короче.
fewest-matched = Быстрее невозможно!
fewest-unsolvable = У этого поля нет решения.
fewest-unknown = Наименьшее число ходов неизвестно.

## Analysis

mark-pending = { $move_name }: идёт расчёт
mark-wins =
    { $moves ->
        [one] { $move_name }: победа за { $moves } ход
        [few] { $move_name }: победа за { $moves } хода
       *[many] { $move_name }: победа за { $moves } ходов
    }
mark-wins-in-the-end = { $move_name }: победа
mark-loses =
    { $moves ->
        [0] { $move_name }: немедленное поражение
        [one] { $move_name }: поражение через { $moves } ход
        [few] { $move_name }: поражение через { $moves } хода
       *[many] { $move_name }: поражение через { $moves } ходов
    }
mark-loses-in-the-end = { $move_name }: поражение
mark-draws = { $move_name }: ничья
mark-in-about =
    { $move_name }: { $wins ->
        [yes] победа
       *[no] поражение
    }, примерно через { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
mark-with-reason = { $mark }: { $why }
analysis-unanimous =
    { $result ->
        [win] Выигрывает любой ход.
        [draw] Любой ход ведёт к ничьей.
        [dead-end] Любой ход ведёт в тупик.
       *[loss] При идеальной игре соперника проигрывает любой ход.
    }
spot-threat = Угроза в ряду { $row } снизу: { $side }
mark-estimate =
    { $looks ->
        [good] { $move_name }: похоже, хороший ход (оценка)
        [bad] { $move_name }: похоже, плохой ход (оценка)
       *[even] { $move_name }: похоже, равная игра (оценка)
    }
mark-shortest =
    { $is_sure ->
        [yes] { $move_name }: без лишних ходов
       *[no] { $move_name }: похоже, лучший ход
    }
mark-wastes =
    { $move_name }: { $is_sure ->
        [yes] теряет
       *[no] похоже, теряет
    } { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
mark-dead-end = { $move_name }: тупик
mark-unknown = { $move_name }: исход неизвестен
legend-wins = победа
legend-draws = ничья
legend-loses = поражение
legend-best = лучший
legend-wastes = теряет ходы
legend-dead-end = тупик
legend-unknown = неизвестно
legend-odd-threat = угроза, нечётный ряд
legend-even-threat = угроза, чётный ряд
legend-number = число: через сколько ходов
legend-sources = поднимите шарик, чтобы увидеть ходы
legend-estimates = бледная метка: оценка

## Review

review-progress = Разобрано позиций
review-slider = Показанный ход
review-under-way = Идёт разбор… позиция { $done } из { $positions }.
review-no-moves = Ходов для разбора пока нет.
review-nothing-wasted = Ни один ход не пропал зря.
review-nothing-changed = Ни один ход не изменил исход.
review-nothing-proven =
    { $counts_moves ->
        [yes] Явных ошибок не найдено.
       *[no] Не найдено ходов, которые точно изменили исход.
    }
review-slips = Ошибок: { $slips }.
review-estimated =
    { $estimated ->
        [one] Для { $estimated } позиции есть только оценка (полые точки).
       *[other] Для { $estimated } позиций есть только оценка (полые точки).
    }
review-try-again = Переиграть отсюда
chart-dead-end = Тупик
slip-heading = Ход { $number }
slip-heading-with-side = Ход { $number }, { $side }
slip-cost =
    { $harm ->
        [dead-end] тупик
        [blunder] сразу проигрывает
        [win-to-loss] от победы к поражению
        [win-to-draw] от победы к ничьей
       *[draw-to-loss] от ничьей к поражению
    }
slip-cost-moves =
    { $moves ->
        [one] потерян { $moves } ход
        [few] потеряно { $moves } хода
       *[many] потеряно { $moves } ходов
    }
mistake-played = Сыграно
mistake-allowed = В ответ
mistake-better = Лучше
mistake-takes-calculation = Простым правилом это не объяснить: тут нужен расчёт.
mistake-allows-plan = После этого ответа хватает готового плана.
review-story = Как решилась партия
review-plan = Победный план
from-move =
    { $number ->
        [0] с самого начала
       *[other] с хода { $number }
    }
story-even = При лучшей игре партия была ничейной { $since }, и никто этого не изменил.
story-finish = Партию закончил ход { $number }: он { $why }.
story-oversight = Развязку принёс ход { $number }: он { $why }.
story-no-way-back = После этого против лучшей игры уже ничего нельзя было сделать.
story-threat =
    { $side ->
        [first] { $is_forced ->
            [yes] Красные победили благодаря угрозе в столбце { $column }, в ряду { $row } снизу: она стояла { $since }, пока у жёлтых не кончились безопасные ходы.
           *[no] Красные победили благодаря угрозе в столбце { $column }, в ряду { $row } снизу: она стояла { $since }.
        }
       *[second] { $is_forced ->
            [yes] Жёлтые победили благодаря угрозе в столбце { $column }, в ряду { $row } снизу: она стояла { $since }, пока у красных не кончились безопасные ходы.
           *[no] Жёлтые победили благодаря угрозе в столбце { $column }, в ряду { $row } снизу: она стояла { $since }.
        }
    }
slip-dead-end = Ход «{ $move_name }» ведёт в тупик.
slip-wastes =
    Ход «{ $move_name }» удлиняет решение на { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
slip-win-to-loss = Ход «{ $move_name }» превращает победу в поражение.
slip-win-to-draw = Ход «{ $move_name }» упускает победу и ведёт к ничьей.
slip-draw-to-loss = Ход «{ $move_name }» превращает ничью в поражение.
slip-wins-later =
    Ход «{ $move_name }» откладывает победу на { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
slip-loses-sooner =
    Ход «{ $move_name }» приближает поражение на { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
slip-loses-at-once = Ход «{ $move_name }» сразу проигрывает.
better-solves =
    Ход «{ $move_name }» даёт решение за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
better-wins =
    Ход «{ $move_name }» побеждает за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
better-keeps-win = Ход «{ $move_name }» сохраняет победу.
better-draws = Ход «{ $move_name }» сохраняет ничью.
better-any-wins = Любой другой ход сохраняет победу.
better-any-draws = Любой другой ход сохраняет ничью.
better-resists = Ход «{ $move_name }» позволяет держаться дольше всего.
better-avoids = Ход «{ $move_name }» не проигрывает сразу.
try-begin = Играйте отсюда: каждый ход будет проверен. Сыгранная партия сохранена.
try-fails = Не годится.
try-holds =
    { $kept ->
        [shortest] Годится. Ход «{ $move_name }» ничего не теряет.
        [win] Годится. Ход «{ $move_name }» сохраняет победу.
        [draw] Годится. Ход «{ $move_name }» сохраняет ничью.
       *[nothing] Годится. Ход «{ $move_name }» не хуже остальных.
    }
try-unproven = Компьютер не может сказать, годится ли ход «{ $move_name }».
try-does-not-count = Это вариант, поэтому он не даёт звёзд, не решает задачу и не идёт в ваш счёт.
offer-retry = Другой ход
offer-back-to-review = Назад к разбору
analyse-a-game = Анализ партии
study-invitation = Делайте ходы за обе стороны или загрузите партию, сыгранную в другом месте.
study-no-moves = По одной позиции не видно порядка ходов. Уберите последние ходы в редакторе, чтобы увидеть, как было дело.
study-bring = Загрузить партию
study-paste = Вставьте ссылку, игровое поле или столбцы «Четырёх в ряд», например 4453
study-clear = Анализ другой партии
study-analyse = Анализировать
study-file = Выбрать файл
study-picture = Выбрать снимок
study-camera = Сфотографировать
variation-promote = Сделать основным
variation-delete = Удалить вариант
offer-try-plan = Испытать план
offer-hold-plan = Играть по плану
offer-break-plan = Играть против плана
offer-leave-plan = Закрыть план
plan-task =
    { $is_holding ->
        [yes] Играйте по плану
       *[no] Попробуйте сломать план
    }
plan-rule =
    { $rule ->
        [complete] завершить четвёрку
        [block] закрыть четвёрку, а из двух — левую
        [pair] занять вторую клетку пары
        [on-top] ответить поверх последней фишки
        [spare] раз сверху нет места, ходить в очередной столбец со звёздочкой
       *[march] сделать следующий ход по номерам
    }
plan-answered =
    { $is_holding ->
        [yes] Ваш прошлый ход был по правилу «{ $rule }». Какое правило действует теперь?
       *[no] План ответил ({ $move_name }) по правилу «{ $rule }».
    }
plan-not-that = Это не по плану. Здесь правило такое: { $rule }.
plan-has-held =
    { $is_holding ->
        [yes] Вы следовали плану, и этого хватило.
       *[no] План ответил на каждый ход. Сломать его нельзя: проверены все ответы.
    }

## Following a solution

solution-step = Шаг { $step } из { $moves }: { $what }
solution-shown = Вот и всё решение
steps-on-show =
    { $count ->
        [1] Шаг { $last } из { $moves }
       *[other] Шаги { $first }–{ $last } из { $moves }
    }
steps-then-like-this = На поле показано, что должно получиться.
steps-pour = { $move_name } × { $balls }
steps-pour-again = Повторяйте шаг, пока не перейдут все его шарики: { $pours }.
steps = Какие ходы сделать
speed = Скорость
speed-slow = Медленно
speed-steady = Средне
speed-fast = Быстро
survey-restart = Начните уровень заново в другом приложении
offer-restarted = Уровень начат заново
survey-show-start = Теперь сделайте снимок экрана
survey-start-unseen = Parlour ещё не видел, как начинается этот уровень.
survey-hopeless = Решение не найдено
survey-check-answers = Возможно, в ответах есть ошибка. Отмените ответ или сравните поле с другим приложением.
survey-needs-tube = Этому уровню нужна ещё одна колба
survey-tube-would-do = Если ваши ответы верны, без неё он не решается.
survey-given-up = Уровень слишком велик для полного перебора. Решение всё же может быть.
survey-moves-go-there = Делайте ходы в другом приложении, а здесь отвечайте.
survey-picture-unread = На этом снимке не удалось прочитать весь уровень.
survey-doubts = Здесь снимок нечёткий, сравните: { $spots }.
survey-progress = Ответов дано: { $answers }
survey-answers = Что открылось
survey-other-level = Может быть, это снимок другого уровня?
survey-deeper = Под последним названным шариком открылся ещё один
survey-carried = Скрытый шарик перелился вместе с остальными
survey-something-else = Что-то другое
survey-make-moves = Сделайте там эти ходы и нажмите на цвет.
survey-screenshot = Снимок
survey-as-new-level = Открыть как другой уровень
solution-quality =
    { $is_shortest ->
        [yes] Короче решения нет.
       *[no] Возможно, есть решение короче.
    }
solution-is-not-yours = Сейчас идёт показ. Чтобы играть, вернитесь к своей партии.
offer-pause = Пауза
offer-step-back = Назад
offer-step-on = Дальше
offer-play-on =
    { $is_over ->
        [yes] Показать снова
       *[no] Показать всё
    }
take-back = Вернуть ход
live-asks-take-back =
    { $has_reply ->
        [yes] { $name } просит вернуть свой последний ход. Ваш ответ тоже будет отменён.
       *[no] { $name } просит вернуть свой последний ход.
    }
offer-allow-take-back = Разрешить
live-take-back-asked = Вы попросили вернуть свой последний ход.
live-take-back-refused = { $name } хочет играть дальше.
live-taken-back = Ход возвращён.
offer-watch = Смотреть
live-watching =
    { $was_refused ->
        [yes] Это устройство не получило места. Можно наблюдать.
       *[no] Вы наблюдаете за партией.
    }
live-unconfirmed = Кто-то уже вступил в партию. Его ходы появятся здесь, когда вернётся { $name }.
offer-join = Вступить
offer-ask-seat =
    { $is_named ->
        [yes] Я — { $name }
       *[no] Играю: { $name }
    }
live-asking = Вы сможете играть, когда один из игроков впустит это устройство.
live-at-door =
    { $is_own ->
        [yes] Другое устройство просит играть за вас. Впустите, только если оно ваше.
       *[no] Другое устройство просит место «{ $name }». Впустите, только если ждёте его.
    }
offer-let-in = Впустить
offer-keep-out = Отказать
live-newcomer =
    { $is_own ->
        [yes] Теперь за вас может играть ещё одно устройство.
       *[no] На месте «{ $name }» теперь ещё одно устройство.
    }
offer-acknowledge = Понятно
offer-turn-out = Отключить его
live-turn-out = Отключить моё новое устройство
live-free-seat = Освободить место друга
live-change-name = Изменить моё имя
react = Реакция
reaction =
    { $name ->
       *[wave] Привет!
        [well-played] Хороший ход
        [oops] Ой!
        [thanks] Спасибо за игру
    }
reactions-shown = Показывать реакции друга
live-other-device = Играть на другом устройстве
live-pass-note = Откройте это на другом своём устройстве. Ссылка даёт ваше место одному устройству, поэтому никому её не пересылайте.
live-pass-link = Ссылка для другого устройства
live-pass-copied = Ссылка скопирована. Откройте её на другом устройстве.
live-link-copied = Ссылка скопирована. Отправьте её другу.
live-seat-lost = У этого устройства больше нет места. Его ходы сохранены как отдельная партия.
offer-open-own-moves = Открыть её
live-parted = У партии оказалось две версии. Игра идёт с той, что на поле, а другая сохранена.
live-connecting = Ждём партию
live-not-arrived = Ходы появятся, когда подключится один из игроков.
live-copy = Это копия партии по сети. Чтобы следить за игрой, откройте приглашение.
live-rematch-asked = Вы предложили реванш.
live-rematch-begun = Реванш начался.
live-waiting-door = Устройство просит впустить его.
live-waiting-newcomer = В партию вошло ещё одно устройство.
live-waiting-unsent = Ваш ход ещё не отправлен.
live-waiting-move = Ваш ход.
offer-leave-solution = К моей партии

## Puzzles

puzzles-note = Каждая задача создаётся и проверяется на этом устройстве. Задача дня у всех одна и та же.
puzzle-easy = Лёгкая
puzzle-medium = Средняя
puzzle-hard = Трудная
puzzle-being-made = Готовится задача…
puzzle-not-found = Задача не нашлась. Попросите другую.
puzzle-solved = Задача решена!
puzzle-solved-with-help = Пройдено с подсказкой
puzzle-solved-after-tries =
    Пройдено после { $tries ->
        [one] { $tries } ошибки
        [few] { $tries } ошибок
       *[many] { $tries } ошибок
    }
puzzle-rating =
    { $solved ->
        [0] Ваш рейтинг: { $rating }.
       *[other] Ваш рейтинг: { $rating }. Решено с первой попытки: { $solved }.
    }
puzzle-streak = Дней подряд: { $days }.
puzzle-suited = Задача по вашему рейтингу
puzzle-not-that-one = Не этот ход
puzzle-right-so-far = Верно. Теперь найдите следующий ход.
puzzle-wrong-move = Этот ход не решает задачу.
puzzle-try-another = Попробуйте другой.
puzzle-theme = Тема: { $theme }.
puzzle-out-of-moves = Для этой задачи ходов слишком много.
puzzle-out-of-reach =
    Отсюда не уложиться в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }. Отмените ход или начните заново.
offer-next-puzzle = Следующая задача
offer-try-puzzle-again = Ещё попытка

## The ladder of levels

ladder-terms = Уложитесь в цель — получите три звезды. Помощь стоит одну звезду.
moves-and-restarts = Ходов: { $moves } · Перезапусков: { $restarts }
mystery-terms = Перезапуск стоит звезду, помощь тоже.
mystery-cost-of-restarts = Каждый перезапуск стоит звезду.
mystery-note = Шарики открываются по ходу игры. Для трёх звёзд пройдите уровень без перезапуска и помощи. Отмена хода, который открыл шарик, считается перезапуском.
ladder-track = Вид уровней
ladder-classic = Обычные
ladder-mystery = Загадочные
ladder-jump = Попробуйте уровень посложнее. Победа откроет все предыдущие.
ladder-go = Играть
moves-to-beat = Ходов: { $moves } · Рекорд: { $to_beat }
to-beat-result =
    { $result ->
        [beaten] Рекорд побит: { $moves } против { $to_beat }!
        [matched] Ничья: у обоих { $moves }
       *[missed] Собрано, но рекорд устоял: { $to_beat } против { $moves }
    }
ladder-passed = Уровень { $level } пройден!
mystery-passed = Загадочный уровень { $level } пройден!
mystery-next = Следующий загадочный уровень
ladder-par =
    Цель — { $par ->
        [one] { $par } ход
        [few] { $par } хода
       *[many] { $par } ходов
    }.
ladder-perfect =
    Идеально, за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }!
mystery-perfect = Идеально: с первой попытки и без помощи.
ladder-bettered =
    Новый рекорд! { $before ->
        [0] Раньше звёзд не было
        [one] Раньше была { $before } звезда
        [few] Раньше было { $before } звезды
        [many] Раньше было { $before } звёзд
       *[other] Раньше было { $before } звезды
    }.
ladder-cost-of-help = Помощь стоила одной звезды.
ladder-cost-of-solution = За показанное решение звёзд не дают.
ladder-note = Цель — наименьшее возможное число ходов. Уложитесь в неё — получите три звезды, превысите не больше чем на четверть — две. Любой уровень можно переиграть.
ladder-ahead = Вы сюда ещё не дошли
ladder-earlier = Предыдущие уровни
ladder-stars = Звёзды: { $stars } из 3
ladder-more = Звёзды и переход вперёд
chapter = Глава { $chapter }
chapter-name =
    { $look ->
       *[meadow] Луг
        [shore] Побережье
        [forest] Лес
        [desert] Пустыня
        [orchard] Сад
        [glacier] Ледник
        [volcano] Вулкан
        [night] Ночное небо
    }
chapter-stars = Звёзды: { $won } из { $all }
chapter-done = Глава пройдена! Дальше: { $next }
offer-more-stars = Ещё раз, ради звёзд

## Lessons. Their own words are in lessons/.

learn = Уроки
title-lesson = Урок · шаг { $task } из { $tasks }
lesson-right = Верно
lesson-go-on = Пока всё верно. Продолжайте и выиграйте как можно быстрее.
lesson-wrong-later = Это не самый быстрый путь к победе. Попробуйте другой ход или нажмите «Подсказка».
lesson-passed = Урок пройден!
lesson-done-mark = пройден
lessons-of = Уроки: { $game }
lessons-not-loaded = Не удалось загрузить уроки. Проверьте соединение и попробуйте ещё раз.

## Practice

practice = Тренировка
practice-note = Ход, упускающий победу или ничью, не принимается, а позиция вернётся в другой день.
practice-today = Тренировка на сегодня
practice-today-note =
    { $due ->
        [0] Около пяти минут
       *[other] Около пяти минут · позиций для повторения: { $due }
    }
practice-today-done = На сегодня всё
practice-course = Курс
practice-part-won = { $won } из { $exercises } без помощи
practice-from-start = Тренировка с первого хода
practice-final = Настоящая партия на сложности «Идеальный»
title-second-look = Повторение
practice-recall = Здесь была сделана ошибка. Найдите ход получше.
practice-drill =
    Вы можете выиграть за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }. Годится любой ход, сохраняющий победу.
practice-free = Вы можете выиграть. Годится любой ход, сохраняющий победу.
praise-count =
    { $move_name }: { $sound ->
        [1] единственный ход, сохраняющий { $wins ->
            [yes] победу
           *[no] ничью
        }.
       *[other] сохраняет { $wins ->
            [yes] победу
           *[no] ничью
        }. Таких ходов: { $sound } из { $moves }.
    }
praise-any =
    { $move_name }: сохраняет { $wins ->
        [yes] победу
       *[no] ничью
    }, как и любой ход здесь.
praise-holds-out = { $move_name }: борьба продолжается.
practice-only-move = Здесь верен только один ход. Найдите его.
practice-aim-win = Этот дебют ведёт к победному плану.
practice-aim-draw = Этот дебют ведёт к плану, который не проигрывает.
practice-aim-hold = Лучшая игра здесь вас побеждает, так что держитесь как можно дольше. Ваших ходов: { $moves }.
practice-opening =
    { $is_guided ->
        [yes] Следуйте стрелкам.
       *[no] Сыграйте его по памяти или нажмите «Подсказка».
    }
practice-held = Вы защищались упорно. У живого соперника было бы много поводов ошибиться.
practice-comes-back = Понадобилась помощь или вторая попытка, так что задача ещё вернётся.
practice-rating = Ваш рейтинг: { $rating }.
practice-needs-book = Ходы здесь можно проверить только с данными для подсказок, а загрузить их не удалось.
practice-not-won-yet = В следующий раз попробуйте без помощи.
practice-won =
    { $is_aided ->
        [yes] Вы справились, хотя и не без помощи.
       *[no] Вы справились без помощи.
    }
offer-practise-more = Тренироваться ещё
offer-course = Курс
offer-days-summary = Итоги дня
offer-path = Все идеи
path-lesson = Урок: { $idea }
path-puzzle = Задача: { $idea }
path-opening = Дебют · { $part }
path-duration =
    { $minutes ->
        [0] Меньше минуты
        [one] Около { $minutes } минуты
       *[other] Около { $minutes } минут
    }
path-next =
    { $is_done ->
        [yes] Если хочется ещё
       *[no] Дальше
    }
path-today =
    { $is_done ->
        [yes] На сегодня всё
       *[no] Сегодня
    }
path-ideas = Идеи
path-coming = Что вернётся
path-rating = Рейтинг в задачах
path-rating-chart = Ваш рейтинг по дням с задачами: от { $first } до { $last }
path-weakest = Самая слабая идея
path-work-on-it = Поработать над ней
path-puzzles-of = Задачи: { $idea }
mastery-new = Новая
mastery-learning = Изучается
mastery-sure = Усвоена
day-lesson = Пройден урок: { $idea }.
day-recalls = Повторение позиций: верно { $right } из { $all }.
day-puzzles = Задач решено с первой попытки: { $right } из { $all }. Рейтинг был { $before }, стал { $now }.
day-exercises = Упражнений пройдено до конца: { $all }, из них без помощи: { $right }.
coming-today = Позиций для повторения сегодня: { $positions }.
coming-later =
    { $days ->
        [1] Завтра
        [one] Через { $days } день
        [few] Через { $days } дня
       *[many] Через { $days } дней
    } вернётся позиций: { $positions }.
coming-exercises = Упражнений, которые вернутся для попытки без помощи: { $exercises }.

## A game by link

invite-a-friend = Пригласить друга
invite-note = Вы ходите по очереди, пересылая друг другу ссылку. На сервер ничего не уходит.
name-yours = Ваше имя
name-invitation = Вы: введите имя
name-friends = Имя друга
name-of-side = Имя: { $side }
name-give = { $side }: ввести имя
name-optional = Необязательно
title-by-link = По ссылке · { $name }
friend-send-now = Теперь отправьте ход
friend-sent = Ваш ход отправлен. Если он не дошёл, отправьте его ещё раз.
friend-to-move =
    { $is_live ->
        [yes] Сейчас ход друга.
       *[no] Сейчас ход друга. Откройте его ссылку, когда она придёт.
    }
friend-moves-stand = Отправленные ходы не меняются. Перейдите к последнему, чтобы продолжить.
friend-no-help = В партии с другом подсказки и анализ доступны только после её конца.
friend-old-link = Это старая ссылка. Открыта последняя позиция вашей партии.
friend-moves-of-yours = В ссылке были и ваши ходы, сделанные не на этом устройстве.
friend-contradicts = Эта ссылка расходится с сохранённой партией с хода { $number }. Обе версии сохранены, а игра продолжается с той, что на поле.
friend-open-other = Открыть другую версию
friend-resigned =
    { $is_own ->
        [yes] Вы сдались.
       *[no] { $name } сдаётся.
    }
friend-link-copied = Ссылка скопирована. Отправьте её другу, а его ответ откройте здесь.
resign = Сдаться
offer-send =
    { $what ->
        [invitation] Отправить приглашение
        [resignation] Сообщить другу
        [link] Отправить ссылку
        [reminder] Напомнить другу
       *[move] Отправить ход
    }
offer-play-on-after-all = Всё же играть
offer-rematch = Реванш
friend-welcome = { $name } приглашает вас сыграть. Ваша сторона: { $side }.
friend-note-invites = { $name } приглашает вас сыграть в игру «{ $game }» в Parlour.
friend-note-invitation = Давайте сыграем в игру «{ $game }» в Parlour.
friend-note-latest = Вот наша партия в игре «{ $game }».
invitation = Приглашение
invitation-copied = Приглашение скопировано. Отправьте его другу.
invitation-code = QR-код
invitation-code-note = Друг может навести на него камеру телефона и войти в партию.
invitation-local = Ссылка работает только на этом устройстве. Чтобы пригласить друга, откройте Parlour по доступному ему адресу.
invitation-copied-local = Приглашение скопировано, но его адрес работает только на этом устройстве.
invitation-code-missing = Не удалось создать QR-код. Проверьте соединение или отправьте ссылку.
invite-note-live = Вы видите ходы друг друга сразу. Они передаются в зашифрованном виде, и сервер не может их прочитать.
title-live = По сети · { $name }
title-watching = По сети · наблюдение
title-live-copy = Из игры по сети
live-waiting = Ждём вашего друга
live-inviting =
    { $may_move ->
        [yes] Отправьте приглашение. А пока можно сделать ход.
       *[no] Отправьте приглашение. Игра продолжится, когда друг его откроет.
    }
live-presence =
    { $is_here ->
        [yes] { $name } здесь.
       *[no] { $name } не в игре. Партия подождёт.
    }
live-down = Сейчас нет связи. Можно продолжить игру по ссылке.
live-wants-rematch = { $name } предлагает реванш.
live-really-resign = Хотите сдаться? Отменить это будет нельзя.
offer-keep-playing = Играем дальше

## Progress

home-more-waiting = Ещё { $games }
home-your-move = Вас ждут
offer-share-daily = Поделиться итогом
daily-result =
    Parlour · { $game } · { $date } · решено { $how ->
        [first-try] с первой попытки
        [with-help] с помощью компьютера
       *[wrong-tries] с ошибками: { $mistakes }
    } · подсказок: { $hints }
daily-result-and-streak = { $result } · дней подряд: { $streak }
daily-copied = Итог скопирован. Решения он не выдаёт.
home-streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
        [many] { $days } дней подряд
       *[other] { $days } дня подряд
    }
home-more-ways = Другие способы игры
home-yours = На чём вы остановились
home-todays-puzzle = Сегодняшняя задача
home-dailies-done = Сегодняшние задачи решены
record-against = { $level }: побед { $win }, ничьих { $draw }, поражений { $loss }

## The editor

editor = Редактор
editor-brushes = Какую фишку ставить
editor-eraser = Ластик
editor-corrector = Следующий вероятный цвет
editor-tools = Цвета и размер
editor-left = Осталось поставить: { $left }
editor-one-more = { $label }: увеличить на один
editor-one-less = { $label }: уменьшить на один
editor-play = Играть
editor-solve = Решить
editor-analyse = Анализировать
editor-clear = Очистить
editor-incomplete = Выберите фишку и нажмите на поле
editor-ready = Готово
editor-ready-to-play = Можно играть
editor-game-over = Эта партия уже окончена.
editor-swap-turn = Передать ход другой стороне
editor-swap-sides = Поменять цвета
editor-resumed = Это черновик, который вы оставили.
editor-start-afresh = Начать с позиции из партии
editor-draft = Черновик в редакторе
editor-pieces-placed = Расставлено фишек: { $pieces }
editor-not-complete = позиция ещё не готова.
clause-as-sentence = { CAPITALISED($clause) }.

## Solving a level from a picture

picture-invitation = Застряли в другом приложении? Выберите, перетащите или вставьте снимок экрана с уровнем. Он читается на этом устройстве и никуда не отправляется.
picture-choose = Выбрать снимок экрана
picture-by-hand = Ввести вручную
picture-reading = Читаем снимок…
picture-yours = Ваш снимок
picture-check =
    { $doubts ->
        [0] Сравните со снимком. Нажатие меняет цвет.
       *[other] Проверьте места со знаком «!». Нажатие меняет цвет.
    }
picture-not-kept = Снимок не сохранился, поэтому сравните с другим приложением. Нажатие меняет цвет.
picture-not-yet = Пока не сходится
picture-whose-move = Чей ход?
picture-check-size = Пересчитайте ряды и столбцы: размер поля под вопросом.
picture-corners = Указать углы
picture-corners-how = Перетащите каждое кольцо в середину угловой клетки поля. Кольцо можно двигать и клавишами со стрелками.
picture-corner-top-left = Левый верхний угол
picture-corner-top-right = Правый верхний угол
picture-corner-bottom-right = Правый нижний угол
picture-corner-bottom-left = Левый нижний угол
picture-read-again = Прочитать заново
picture-not-read-again = Не удалось прочитать снимок заново: { $reason }

## Rules and keys

rules-title = Как играть
samples-note = Игровые поля — это текстовые файлы: их можно открыть, перетащить или вставить сюда. Вот два для пробы:
sample-fresh = Начальное поле
sample-half-played = Середина партии
sample-not-fetched = Не удалось загрузить пример. Проверьте соединение и попробуйте снова.
keys-space = Пробел
keys-cursor = Двигать курсор
keys-play = Взять, поставить или бросить
keys-put-back = Вернуть фишку на место
keys-digits = Выбрать столбец или колбу
keys-letters = Использовать буквенные клавиши

## Stored games

recent-none = Здесь появятся партии, которые вы сыграете или откроете.
recent-solved = Решённые задачи: { $solved }
recent-others = Остальные партии
recent-filter = Показать
recent-deleted = Удалено.
summary-players = { $first } – { $second }
summary-under-way =
    { $moves ->
        [one] { $moves } ход · не окончена
        [few] { $moves } хода · не окончена
       *[many] { $moves } ходов · не окончена
    }
summary-finished =
    { $moves ->
        [one] { $moves } ход · { $result }
        [few] { $moves } хода · { $result }
       *[many] { $moves } ходов · { $result }
    }
summary-solution = Решение · пройдено шагов: { $done } из { $steps }
recent-set-aside = Не открылась: { $reason }
stored-set-aside = Одна из «Недавних партий» не открылась: { $reason }
storage-refused = Браузер не даёт Parlour ничего хранить, поэтому ничего не сохраняется.
storage-blocked = Браузер не даёт Parlour ничего хранить. После закрытия страницы пропадут: { $things }.
storage-full = Хранилище браузера заполнено. После закрытия страницы пропадут: { $things }. Удалите несколько партий, чтобы освободить место.
unkept-games =
    { $games ->
        [one] последние ходы { $games } партии
       *[other] последние ходы { $games } партий
    }
unkept-drafts =
    { $drafts ->
        [one] { $drafts } черновик
        [few] { $drafts } черновика
       *[many] { $drafts } черновиков
    }
unkept-pack = набор { $name }
unkept-progress = ваши последние результаты и звёзды
unkept-settings = ваши настройки
download-it = Скачать
delete-it = Удалить
back-up = Резервная копия всего
backup-note = В копии — все партии, наборы и черновики. «Открыть файл» добавит их обратно, здесь или на другом устройстве.
backup-warning = Браузер может стереть их, если вы не зайдёте неделю или дольше. Резервная копия их сохранит, а «Открыть файл» вернёт.
backup-incomplete = Браузер не дал Parlour прочитать сохранённые партии, поэтому в копии только сыгранные сейчас. Не удаляйте прежние копии.
backup-merging = Добавляем резервную копию…
backup-merged = Копия добавлена. Новых партий: { $added }. Уже было: { $known }. Новых уровней, уроков и результатов: { $progress }.
backup-partly-unreadable = Пропущено повреждённых или слишком больших записей копии: { $unreadable }.
backup-too-large = это резервная копия больше 100 МБ.
backup-newer = это резервная копия из более новой версии Parlour, поэтому обновите Parlour.
backup-damaged = резервная копия обрезана или повреждена.
backup-broken = резервная копия обрывается или повреждена: строка { $line }, столбец { $column }.

## Files and links

link = Ссылка
link-title = Скопируйте эту ссылку
paste-a-link = Вставить ссылку
open-link = Открыть ссылку
share-opened = Если ссылка не отправилась, её можно скопировать.
share-cancelled = Ничего не отправлено.
copy-link = Скопировать ссылку
link-copied = Ссылка скопирована. В ней начальная позиция и все ходы; за обе стороны будут играть люди.
puzzle-link-copied = Ссылка скопирована. Она открывает эту задачу с начала.
link-refused = Не удалось открыть ссылку: { $reason }
file-refused = Не удалось открыть файл { $name }: { $reason }
paste-refused = Не удалось открыть вставленный текст: { $reason }
open-in-editor = Открыть в редакторе
pack-refused = Не удалось открыть набор уровней: { $reason }
pack-gone = он больше не хранится, откройте его файл снова.
pasted-text = Вставленный текст
import-title = Это тот уровень?
import-notes = { $name }. { $notes }
import-level = Уровень
import-level-of = Уровень { $level } из { $levels }
import-level-passed = Уровень { $level } из { $levels } ✓
import-flip = Перевернуть
import-add = Добавить пустую колбу
import-remove = Убрать добавленную колбу
import-play = Играть этот уровень
import-refused = Так нельзя: { $reason }
note-skipped =
    { $more ->
        [0] Строка { $line } («{ $text }») пропущена: она не относится к полю.
       *[other] Строка { $line } («{ $text }») и ещё { $more } пропущены: они не относятся к полю.
    }
note-unknown-pieces = Каждый «?» понят как скрытый шарик.

## Why a file is refused. These are clauses.

read-reason = { $clause }.
read-place = строка { $line }, столбец { $column }: { $clause }
read-in-level = в уровне { $level } { $clause }
read-in-mode = в «{ $mode }» { $clause }
read-in-answer = в ответе { $number } { $clause }
read-unknown-mode = в нём способ игры, которого эта версия не знает: «{ $mode }»
read-mode-unfit = на этом поле так играть нельзя
read-too-many-variations = в его вариантах больше 200 000 ходов
read-stored-damaged = она повреждена
read-not-unicode = это не текст в Юникоде. Сохраните файл в UTF-8 и откройте его снова
read-in-variation = в варианте { $number } { $clause }
read-in-start = в начальной позиции { $clause }
read-example = Поле игры «{ $game }» выглядит так:
read-too-large = размер больше 2 МБ
read-too-deep = вложенность JSON больше 16
read-too-many-moves = больше 10 000 ходов
read-too-many-levels = больше 5000 уровней
read-too-many-lines = строк больше { $most }, а таких полей не бывает
read-too-many-cells = клеток в ряду больше { $most }, а таких полей не бывает
read-not-text = это не текстовый файл (таблицу сначала сохраните как CSV)
picture-too-large = это картинка больше 30 МБ
picture-too-many-pixels = в этой картинке больше 40 миллионов пикселей
picture-damaged = картинка обрезана или повреждена
picture-no-game = на картинке не видно ни уровня, ни поля игры «Четыре в ряд»
picture-unmeasured = размер поля на картинке под вопросом; откройте картинку на странице, чтобы подтвердить его
picture-unknown-format = картинку такого вида здесь не прочитать; сделайте снимок экрана с ней или сохраните её как PNG или JPEG
picture-reader-not-loaded = часть Parlour, которая читает картинки, не загрузилась; проверьте соединение и попробуйте снова.
read-no-board = игрового поля здесь нет
read-unknown-layout = игрового поля здесь нет, или оно записано в формате, которого Parlour не знает
read-two-boards = здесь одно поле под ключом «{ $first }» и другое под ключом «{ $second }»; оставьте только нужное
read-two-links = здесь ссылки на несколько партий; открывайте их по одной
read-other-game = здесь поле игры «{ $game }»
read-two-games = это читается и как { $first }, и как { $second }; сначала выберите игру
read-newer-version = это создано более новой версией Parlour (формат { $version }), поэтому обновите Parlour
read-damaged-link = ссылка обрезана или изменена, попросите прислать её снова
read-uneven-row =
    в этом ряду { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }, а в остальных — по { $usual }
read-empty-row = этот ряд пуст
read-json-broken =
    { $is_cut_off ->
        [yes] JSON повреждён (он обрывается раньше времени)
       *[no] JSON повреждён (проверьте здесь запятые, кавычки и скобки)
    }
read-json-too-many-objects = в JSON больше 100 000 объектов
read-no-version = у сохранённой партии нет версии формата
read-backup = это резервная копия многих партий; добавить её может только кнопка «Открыть файл» на странице
read-saved-game-damaged = сохранённая партия повреждена (ключ «{ $field }» отсутствует или неверен)
read-place-past-end = место в партии, { $place }, находится за последним ходом
read-unplayable = ход { $number } («{ $text }») невозможен: { WITHOUT_STOP($why) }

## The typed dialogue. The commands themselves are the same in every language.

typed-play = Игра с клавиатуры
transcript = Диалог
command = Команда
command-placeholder = Введите ход или help
typed-commands = А также: undo (отменить), redo (вернуть), board (поле), hint (подсказка), help (справка). Остановиться и сохранить поле: 0,0=E (или quit).
typed-key = На игровом поле: { $symbols }.
typed-symbol = { $symbol } — { $name }
typed-stuck = Ходов больше нет. Отмените ход или начните заново.
typed-hint = Подсказка: { $hint }
typed-hint-move = Подсказка: { $hint } Введите { $notation }
typed-saved = Сохранение { $file }...готово
typed-goodbye = До свидания!
typed-not-entered = Ввод остановлен. Пропущено записей: { $left }.

## The terminal

terminal-in-file = { $file }: { $reason }
terminal-on-line = строка { $line }: { $reason }
terminal-game-over = партия окончена, поэтому хода нет
terminal-computer-plays = Компьютер ходит: { $notation }
terminal-cannot-write = не удалось записать { $file }: { $reason }. Игровое поле напечатано выше.
terminal-first-level = Играем первый уровень из { $levels }.
terminal-flipped = Затем каждая колба перевёрнута, как просит --flip.
terminal-may-flip = Если всё вверх ногами, добавьте --flip.
terminal-side-cannot-move = --turn: у этой стороны нет хода на этом поле
terminal-unknown-pieces = некоторые шарики неизвестны, поэтому играть нельзя; за советом передайте строку команде: parlour solve { $game }
terminal-bad-lines = Строк с ошибками: { $lines }
terminal-book-damaged = продолжаем без данных для подсказок: они повреждены
terminal-no-interrupts = Ctrl-C не сохранит партию
terminal-no-randomness = система не даёт случайных чисел, добавьте --seed
system-not-found = нет такого файла или папки
system-not-allowed = нет доступа
system-is-a-folder = это папка
system-disk-full = диск заполнен
usage-no-turn = --turn нужен только для three-musketeers
usage-no-flip = --flip нужен только для полей ball-sort
usage-no-opponent = { $game } — игра для одного, и стороны для компьютера в ней нет; попробуйте: parlour solve { $game }
usage-no-such-rule = --{ $rule } бывает только у { $games }
usage-size-refused = --size: { $reason }
usage-bad-size = «{ $value }» — не размер. Размер пишется так: 7x6.
usage-bad-value = «{ $value }» не подходит для { $argument }. Смотрите --help.
usage-not-a-choice = «{ $value }» не подходит для { $argument }. Возможные значения: { $values }.
usage-missing = не хватает { $argument }. Смотрите --help.
usage-unexpected = { $argument } здесь не ожидается. Смотрите --help.
help-parlour = Играйте и решайте: «Три мушкетёра», «Сортировка шариков» и «Четыре в ряд».
help-usage = Использование:
help-commands = Команды
help-heading =
    { $is_option ->
        [yes] Параметры
       *[no] Аргументы
    }
help-with-values = { $help } [{ $values }]
help-play = Сыграть партию, вводя ходы: с человеком или с компьютером
help-play-details =
    Игровое поле сохраняется как out-FILE рядом с FILE, когда партия окончена или остановлена:
    командой 0,0=E, клавишами Ctrl-C или концом ввода.
help-check = Сказать, какая игра в файле, и вывести каждую его позицию одной строкой
help-check-details = Всё, что пришлось предположить, выводится в поток ошибок.
help-solve = Читать по позиции в строке и выводить её с точным результатом
help-solve-details =
    В connect-four позиция — это сыгранные столбцы, например 4453, или «-» для пустого поля.
    Результат — счёт для стороны, чей ход: 0 — ничья, больше 0 — победа, меньше 0 — поражение.
    Победа последней фишкой победителя даёт 1, а каждая фишка раньше — ещё 1.

    В three-musketeers результат — это победитель, m или c, и число ходов обеих сторон до конца.
    В ball-sort — наименьшее число ходов или «unsolvable». «parlour check FILE» выводит позицию
    из файла одной строкой.

    Недоказанное выводится как «?» или как «<=N», если какое-то решение известно.
help-move = Читать по позиции в строке и выводить её с ходом компьютера
help-move-details =
    Позиции записываются так же, как для «solve». Каждый ответ выводится сразу, поэтому программа
    может играть через канал. На оконченную партию выводится «error».
help-help = Показать справку
help-version = Показать версию
help-lang = Язык, если не английский
help-game = Какая игра
help-preferred-game = Какую игру выбрать, если файл подходит нескольким
help-file-to-play = Игровое поле или сохранённая партия, с которых начать
help-file-to-check = Игровое поле, набор уровней, сохранённая партия или снимок ball-sort либо connect-four
help-size-to-play = Размер нового поля (столбцы x ряды или колбы x высота) либо поля для списка столбцов в файле
help-size-to-solve = Размер поля для списков столбцов в connect-four
help-seed = Всякий раз даёт один и тот же расклад в ball-sort или те же ходы компьютера
help-seed-to-move = Всякий раз даёт в позиции один и тот же ход
help-difficulty = Насколько сильно играет компьютер
help-computer = Играть против компьютера; он берёт вторую сторону
help-second = Взять вторую сторону себе
help-turn = Чей ход в three-musketeers: мушкетёров или кардинала
help-flip = Перевернуть колбы из файла ball-sort
help-moves = Добавить ХОД:РЕЗУЛЬТАТ для каждого допустимого хода
help-no-book = Искать без встроенных данных для подсказок
help-plan = Добавить план, по которому только что сходившая сторона побеждает или делает ничью, если он найден

## Three Musketeers

three-musketeers-title = Три мушкетёра
three-musketeers-blurb = Три фехтовальщика обязаны бить, а люди кардинала заманивают их на одну линию.
three-musketeers-rule-1 = Красные мушкетёры ходят первыми. Один из них шагает вверх, вниз, влево или вправо на клетку с солдатом и бьёт его. Если бить можно, бить обязательно.
three-musketeers-rule-2 = Затем кардинал передвигает одного белого солдата на соседнюю пустую клетку.
three-musketeers-rule-3 = Кардинал побеждает, как только три мушкетёра оказываются в одном ряду или столбце. О таком ходе предупреждает кольцо со знаком «!».
three-musketeers-rule-4 = Мушкетёры побеждают, если в их ход бить некого или если кардиналу нечем ходить.
three-musketeers-side =
    { $side ->
       *[first] Мушкетёры
        [second] Кардинал
    }
three-musketeers-goal =
    { $side ->
       *[first] Задача: чтобы некого было бить
        [second] Задача: трое на одной линии
    }
three-musketeers-to-move =
    { $side ->
       *[first] Ход мушкетёров
        [second] Ход кардинала
    }
three-musketeers-to-win =
    { $side ->
       *[first] Мушкетёры начинают и выигрывают
        [second] Кардинал начинает и выигрывает
    } за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
three-musketeers-winning =
    { $side ->
       *[first] Выигрывают мушкетёры
        [second] Выигрывает кардинал
    }
three-musketeers-won =
    { $side ->
       *[first] Победили мушкетёры!
        [second] Победили люди кардинала Ришельё!
    }
three-musketeers-give-turn =
    { $side ->
       *[first] Отдать ход мушкетёрам
        [second] Отдать ход кардиналу
    }
three-musketeers-musketeer = мушкетёр
three-musketeers-soldier = солдат
three-musketeers-move = { $from } на { $to }
three-musketeers-soldiers-left =
    { $soldiers ->
        [one] Остался { $soldiers } солдат.
        [few] Осталось { $soldiers } солдата.
       *[many] Осталось { $soldiers } солдат.
    }
three-musketeers-in-line = Три мушкетёра стоят на одной линии.
three-musketeers-no-soldiers = Солдат не осталось.
three-musketeers-out-of-reach = Ни у одного мушкетёра нет рядом солдата.
three-musketeers-no-steps = Ни один солдат не может шагнуть.
three-musketeers-odds = При идеальной игре кардинал выигрывает с самого начала, так что искусство мушкетёров — продержаться до его ошибки.
three-musketeers-reason =
    { $motif ->
        [only-lining-captures] оставляет мушкетёрам только ходы, ставящие их на одну линию
        [one-capture] оставляет мушкетёрам только один ход
        [one-safe-capture] оставляет мушкетёрам лишь один ход, не ставящий их на одну линию
        [one-step-from-line] оставляет мушкетёров в шаге от того, чтобы встать на одну линию
        [out-of-reach] уводит мушкетёров туда, где их не достанет ни один солдат
        [only-safe-capture] единственный не ставит мушкетёров на одну линию
        [further-from-line] уводит мушкетёров дальше от общей линии
        [no-soldier-beside] уводит мушкетёра туда, где рядом нет солдат
        [keeps-choice] сохраняет выбор безопасных ходов при любом ответе
        [keeps-distance] в отличие от другого, не приближает мушкетёров к общей линии
        [fewest-at-hand] оставляет возле мушкетёров меньше всего солдат
        [every-capture-nears] оставляет мушкетёрам только ходы, приближающие их к общей линии
        [prepares-one-capture] позволяет следующим ходом оставить мушкетёрам один безопасный ход
        [shuts-way-out] отнимает у мушкетёров ход, уводивший их от общей линии
        [fewer-captures] сужает мушкетёрам выбор ходов
        [fewest-captures] оставляет мушкетёрам как можно меньше безопасных ходов
        [brings-soldier] подводит солдата, который станет следующей приманкой
        [more-at-hand] оставляет возле мушкетёров больше солдат, чем мог бы
        [allows-same-distance] подставляет солдата, который не приблизит мушкетёров к общей линии
        [more-captures] оставляет мушкетёрам больше безопасных ходов, чем мог бы
        [lures-from-soldiers] позволяет мушкетёру уйти туда, где рядом меньше солдат для приманки
        [allows-only-lining] позволяет кардиналу оставить мушкетёрам только ходы, ставящие их на одну линию
        [nearer-to-line] приближает мушкетёров к общей линии
        [allows-one-capture] позволяет кардиналу оставить мушкетёрам один безопасный ход
        [no-capture] оставляет мушкетёров без солдат, которых можно побить
        [allows-escape] позволяет мушкетёрам уйти от всех солдат
        [allows-further] позволяет мушкетёрам отойти дальше от общей линии
        [leaves-choice] оставляет мушкетёрам выбор безопасных ходов
       *[lines-up] ставит всех трёх мушкетёров на одну линию
    }
three-musketeers-theme =
    { $motif ->
        [one-capture] вынужденный ход
        [one-safe-capture] единственный безопасный ход
        [only-lining-captures] любой ход ставит мушкетёров на одну линию
       *[out-of-reach] уход от всех солдат
    }
three-musketeers-idea =
    { $idea ->
       *[moves] Как ходят фишки
        [line] Не вставайте на одну линию
        [one] Двое на одной линии
        [two] Единственный ход
        [three] Вести шаг за шагом
        [feed] Жертва солдата
        [apart] Держаться врозь
        [corner] Пробиться в пустой угол
        [escape] Уйдите от солдат
        [choice] Сохранить выбор
    }
three-musketeers-replies =
    { $side ->
        [first] Мушкетёры отвечают: { $move_name }.
       *[second] Кардинал отвечает: { $move_name }.
    }
three-musketeers-story-turned =
    { $side ->
        [first] Мушкетёры проиграли партию ходом { $number } ({ $move_name }).
       *[second] Кардинал проиграл партию ходом { $number } ({ $move_name }).
    }
three-musketeers-story-losing =
    { $side ->
        [first] Мушкетёры проигрывают после хода { $number } ({ $move_name }), если кардинал сыграет точно.
       *[second] Кардинал проигрывает после хода { $number } ({ $move_name }), если мушкетёры сыграют точно.
    }
three-musketeers-story-winning =
    { $side ->
        [first] У мушкетёров был верный выигрыш { $since }, и они его не упустили.
       *[second] У кардинала был верный выигрыш { $since }, и он его не упустил.
    }
three-musketeers-story-plan =
    { $side ->
        [first] { CAPITALISED($since) } ничего нельзя было сделать: мушкетёры могли вынуждать каждый ответ до конца.
       *[second] { CAPITALISED($since) } ничего нельзя было сделать: кардинал мог вынуждать каждый ответ до конца.
    }
three-musketeers-march =
    { $side ->
        [first] Мушкетёров уже не остановить. Следите за номерами: каждый шаг кардинала вынужден, ведь любой другой сразу проигрывает.
       *[second] Кардинала уже не остановить. Следите за номерами: каждый ход мушкетёров вынужден, ведь другого безопасного у них нет.
    }
three-musketeers-course-part =
    { $number ->
        [30] За мушкетёров
       *[other] Солдат в начале: { $number }
    }
three-musketeers-ending-as =
    { $side ->
        [first] Окончание за мушкетёров
       *[second] Окончание за кардинала
    }
three-musketeers-banner = { "*** Три мушкетёра ***" }
three-musketeers-instructions =
    Мушкетёры (M) ходят на клетки с солдатами (o) и бьют их. Солдаты ходят на пустые клетки.
    Кардинал побеждает, как только три мушкетёра оказываются в одном ряду или столбце.
    Мушкетёры побеждают, если бить некого или если кардиналу нечем ходить.
    Ряды — A-E, столбцы — 1-5. Направления — L, R, U и D: влево, вправо, вверх и вниз.
    Вводите ход как ряд,столбец=направление. Например, A,5=L двигает правого верхнего мушкетёра влево.
three-musketeers-prompt =
    { $side ->
       *[first] Введите ход мушкетёра
        [second] Введите ход противника
    }
three-musketeers-bad-shape = Вводите ход как ряд,столбец=направление, например A,5=L.
three-musketeers-bad-row = Ряд — это буква от A до E.
three-musketeers-bad-column = Столбец — это число от 1 до 5.
three-musketeers-bad-direction = Направление — это L, R, U или D.
three-musketeers-cannot-move = Так ходить нельзя! { $why }
three-musketeers-empty-square = Эта клетка пуста.
three-musketeers-other-side = Это фишка другой стороны.
three-musketeers-off-board = Этот ход выходит за игровое поле или неверен. Оставайтесь на поле.
three-musketeers-not-one-step = Фишка делает один шаг вверх, вниз, влево или вправо.
three-musketeers-no-capture = Мушкетёр должен побить солдата.
three-musketeers-blocked = Солдату нужна пустая клетка.
three-musketeers-turn-worked-out =
    { $side ->
       *[first] Судя по полю, сейчас ход мушкетёров.
        [second] Судя по полю, сейчас ход кардинала.
    }
three-musketeers-other-mark = { $mark } прочитано как мушкетёр: таких знаков три.
three-musketeers-turn-lost-in-terminal =
    { $side ->
       *[first] Этот файл откроется с ходом мушкетёров. Чтобы сохранить очередь хода, откройте его с --turn c.
        [second] Этот файл откроется с ходом кардинала. Чтобы сохранить очередь хода, откройте его с --turn m.
    }
three-musketeers-wrong-size =
    на поле { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    } по { $columns ->
        [one] { $columns } клетке
        [few] { $columns } клетки
       *[many] { $columns } клеток
    }, а нужно { $size } по { $size }
three-musketeers-wrong-count =
    { $count ->
        [0] мушкетёров нет
        [one] на поле { $count } мушкетёр
        [few] на поле { $count } мушкетёра
       *[many] на поле { $count } мушкетёров
    }, а нужно три
three-musketeers-unclear-zero = «0» на клетке { $square } может быть и солдатом, и пустой клеткой; напишите o или точку
three-musketeers-unknown-piece = неизвестная фишка «{ $piece }» на клетке { $square }; используйте M, o или точку
three-musketeers-bad-side = после рядов можно указать только, чей ход: m или c

## Ball Sort

ball-sort-title = Сортировка шариков
ball-sort-blurb = Спокойная головоломка для одного. Соберите каждый цвет в своей колбе, потратив как можно меньше ходов.
ball-sort-rule-1 = Нажмите на колбу, чтобы поднять верхний шарик, и на другую, чтобы его опустить. Или перетащите его.
ball-sort-rule-2 = Цвет ложится на такой же цвет или в пустую колбу.
ball-sort-rule-3 = Вы побеждаете, когда каждая колба пуста или заполнена одним цветом. Любой новый расклад решается.
ball-sort-rule-pour = Здесь за один ход переходят все верхние шарики одного цвета или столько, сколько поместится.
ball-sort-move-takes =
    { $pours ->
        [yes] Верхний цвет переходит целиком.
       *[no] За ход переходит один шарик.
    }
ball-sort-pour-question = За один ход
ball-sort-one-ball = По одному шарику
ball-sort-whole-run = Все одного цвета
ball-sort-pour-help = В ball-sort ход переносит все верхние шарики одного цвета, сколько поместится
ball-sort-hidden-balls = Скрытые шарики
ball-sort-hidden-help = В ball-sort шарик скрыт, пока не окажется в верхнем слое своей колбы
ball-sort-with-hidden = { $size }, скрытые шарики
ball-sort-unknown-ball = скрытый
ball-sort-rule-hidden = Скрытый шарик открывается, когда над ним ничего нет, и остаётся открытым после перезапуска.
ball-sort-mystery-how = Освободите «?», чтобы увидеть его цвет.
ball-sort-hint-stuck = Отсюда не добраться ни до одного скрытого цвета. Начните заново: открытые цвета останутся открытыми.
ball-sort-name-it-first = Наверху колбы неизвестный шарик: сначала нужен его цвет.
ball-sort-unknown-on-top = верхний шарик в колбе { $tube } скрыт, а скрытыми бывают только шарики под другими
ball-sort-unknown-total = вместе со скрытыми шариков { $balls }, а это число не делится на высоту колбы, { $height }
ball-sort-unknown-colours = цветов получается { $known }, а шариков хватает только на { $most }
ball-sort-locked-tubes = в нём есть запертые колбы, а Parlour их пока не поддерживает
ball-sort-survey-question =
    { $moves ->
        [0] Что открылось в колбе { $tube }?
       *[other] Что откроется в колбе { $tube }?
    }
ball-sort-survey-remembered = Отсюда пути нет. Parlour помнит все шарики, которые вы видели.
ball-sort-survey-all-known = Все шарики известны
ball-sort-survey-too-many = так не может быть: шарики этого цвета ({ $colour }) уже найдены все, их { $height }
ball-sort-survey-other-picture = этот снимок не сходится со сделанными ходами
ball-sort-survey-out-of-turn = этот ответ не подходит к этому шагу
ball-sort-coaching =
    { $moves ->
        [0] Нажмите на колбу, чтобы поднять верхний цвет. Затем нажмите на ту, куда ведёт стрелка.
        [1] Цвет ложится на такой же цвет или в пустую колбу.
       *[other] Соберите каждый цвет в своей колбе.
    }
ball-sort-offer-tube = +1 колба за звезду
ball-sort-tube-in-bar = Колба
ball-sort-cost-of-tube = Лишняя колба стоила одной звезды.
ball-sort-one-more-tube =
    { $would_do ->
        [yes] С ещё одной колбой решение есть.
       *[no] Ещё одной колбы не хватит.
    }
ball-sort-offer-tube-and-solve = Добавить колбу и решить
ball-sort-tubes = Колбы
ball-sort-height = Высота
ball-sort-easy = Лёгкий
ball-sort-medium = Средний
ball-sort-hard = Трудный
ball-sort-expert = Эксперт
ball-sort-size =
    { $columns ->
        [one] { $columns } колба по { $rows }
        [few] { $columns } колбы по { $rows }
       *[many] { $columns } колб по { $rows }
    }
ball-sort-with-pour = { $size }, переливание
ball-sort-to-solve =
    Решите за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }. Сделано: { $made }
ball-sort-solved-in =
    { $moves ->
        [one] Собрано за { $moves } ход.
        [few] Собрано за { $moves } хода.
       *[many] Собрано за { $moves } ходов.
    }
ball-sort-solved-late = Собрано, но не кратчайшим путём
ball-sort-solved = Вы выиграли!
ball-sort-chart-solved = Собрано
ball-sort-progress = Собрано цветов: { $sorted } из { $colours }.
ball-sort-reason =
    { $motif ->
        [frees-tube] освобождает колбу
        [completes] завершает колбу
        [uncovers] открывает цвет, который примет другая колба
        [digs] занимает пустую колбу, чтобы добраться до цвета ниже
        [no-moves] не оставляет ни одного хода
        [changes-nothing] лишь меняет одну колбу на другую
        [last-space] занимает последнюю пустую колбу
        [buries] закапывает цвет, который нужен в другой колбе
       *[joins] кладёт цвет к своему цвету
    }
ball-sort-theme =
    { $motif ->
        [frees-tube] освобождение колбы
        [uncovers] открытие следующего цвета
       *[completes] завершение колб
    }
ball-sort-idea =
    { $idea ->
       *[moves] Как ходит шарик
        [empty] Пустая колба
        [free] Освободите колбу
        [uncover] Смотрите, что ниже
        [bury] Не закапывайте нужное
        [last] Последняя пустая колба
        [pour] Переливание
    }
ball-sort-tube = Колба { $tube }
ball-sort-move = Из колбы { $from } в колбу { $to }
ball-sort-move-in-full = { $colour }, из { $from } в { $to }
ball-sort-symbol = «{ $symbol }»
ball-sort-colour =
    { $paint ->
       *[red] красный
        [blue] синий
        [yellow] жёлтый
        [green] зелёный
        [purple] фиолетовый
        [orange] оранжевый
        [light-blue] голубой
        [pink] розовый
        [white] белый
        [black] чёрный
        [light-green] салатовый
        [brown] коричневый
        [gray] серый
        [dark-blue] тёмно-синий
        [dark-green] тёмно-зелёный
        [magenta] пурпурный
        [teal] сине-зелёный
        [dark-red] бордовый
        [light-purple] сиреневый
        [olive] оливковый
        [beige] бежевый
        [salmon] лососёвый
        [cyan] бирюзовый
    }
ball-sort-banner = { "*** Сортировка шариков ***" }
ball-sort-instructions =
    Соберите каждый символ в своей колбе. Шарик кладётся на такой же символ или в пустую колбу.
    Введите, из какой колбы взять, затем — в какую положить, или оба номера сразу: 1 3.
ball-sort-prompt-source = Откуда взять:
ball-sort-prompt-target = Куда положить:
ball-sort-you-won = ПОБЕДА
ball-sort-congratulations = Поздравляем!
ball-sort-bad-shape = Введите, из какой колбы взять шарик и в какую положить, например 1 3.
ball-sort-no-such-tube = Такой колбы нет. Выберите от 1 до { $tubes }.
ball-sort-same-tube = Это та же колба. Выберите две разные.
ball-sort-empty-source = Эта колба пуста.
ball-sort-other-colour = Шарик кладут на такой же цвет или в пустую колбу.
ball-sort-full-target = Эта колба заполнена.
ball-sort-assumed-bottom-first = Предполагается, что каждая колба записана снизу вверх.
ball-sort-assumed-top-first = Предполагается, что каждая колба записана сверху вниз.
ball-sort-assumed-columns = Предполагается, что каждый столбец — это колба, и её верх в первом ряду.
ball-sort-only-top-first = Каждая колба прочитана сверху вниз: только так позиция допустима.
ball-sort-only-bottom-first = Каждая колба прочитана снизу вверх: только так позиция допустима.
ball-sort-added-tubes = Добавлены две пустые колбы, потому что в файле их нет.
ball-sort-wrong-tubes = колб на поле бывает от 3 до { $most }, а не { $tubes }
ball-sort-wrong-height = высота колбы бывает от 2 до { $most }, а не { $height }
ball-sort-mixed-heights = колбы разной высоты, а Parlour играет только с колбами одной высоты
ball-sort-cannot-deal = в новом раскладе от 4 до 16 колб (от 2 до 14 цветов), а не { $tubes }
ball-sort-no-deal = решаемый расклад такого размера не нашёлся вовремя; попробуйте поменьше
ball-sort-no-balls = шариков нет
ball-sort-too-many-colours = цветов больше { $most }
ball-sort-floating = шарик в колбе { $tube } висит в воздухе: под ним ничего нет
ball-sort-tally =
    { $count ->
        [one] { $colour } — { $count } шарик
        [few] { $colour } — { $count } шарика
       *[many] { $colour } — { $count } шариков
    }
ball-sort-wrong-counts =
    { $has_more ->
        [yes] { $tallies } и так далее
       *[no] { $tallies }
    }; { $colours ->
        [1] нужно { $needed }
       *[other] нужно по { $needed } каждого цвета
    }
ball-sort-bad-colour = «{ $name }» не может быть цветом
ball-sort-long-colour = название цвета «{ $name }» длиннее { $most } байт
ball-sort-overfull = в колбе { $tube } мест больше, чем { $height }
ball-sort-level-too-large = в уровне не больше { $tubes } колб по { $height } шариков
ball-sort-wrong-tube-count = заявлено полных колб: { $full }, а записано: { $written }
ball-sort-lines-or-columns = это читается и по колбе в строке ({ $by_lines }), и по колбе в столбце ({ $by_columns }); сохраните нужный вариант единственной строкой файла
ball-sort-expected-height = здесь нужна высота колбы
ball-sort-expected-tubes = после высоты нужны колбы
ball-sort-expected-end = после колб может стоять только слово «pour»
ball-sort-expected-fewer = колб должно быть не больше { $most }
ball-sort-expected-balls = здесь нужны шарики или - для пустой колбы
ball-sort-expected-name = здесь нужны символ цвета и его название
ball-sort-picture-is-this-it = Это ваш уровень?
ball-sort-picture-hidden = Прочитана только часть уровня
ball-sort-picture-fill-in = Не каждое место удалось прочитать как шарик в колбе. Выберите цвет и нажмите на его места.
ball-sort-picture-no-board = Уровень не найден
ball-sort-picture-enter-by-hand = Попробуйте снимок всего уровня или выберите цвет и нажмите на его места.
ball-sort-picture-partial = не каждое место на картинке удалось прочитать как шарик в колбе
ball-sort-picture-doubtful = цвет в колбе { $stack } под вопросом; откройте картинку на странице, чтобы подтвердить его

## Connect Four

connect-four-title = Четыре в ряд
connect-four-blurb = Бросайте фишки, ставьте ловушки и первыми соберите четыре в ряд.
connect-four-rule-1 = Игроки по очереди бросают фишку в столбец. Первым ходит красный X.
connect-four-rule-2 = Побеждают четыре ваши фишки в ряд: по горизонтали, вертикали или диагонали.
connect-four-rule-3 = Если игровое поле заполнено, а такого ряда нет, это ничья.
connect-four-columns = Столбцы
connect-four-rows = Ряды
connect-four-small = Малый
connect-four-classic = Обычный
connect-four-large = Большой
connect-four-side =
    { $side ->
       *[first] Красные
        [second] Жёлтые
    }
connect-four-goal =
    { $side ->
       *[first] Четыре красных X
        [second] Четыре жёлтых O
    }
connect-four-to-move =
    { $side ->
       *[first] Ход красных
        [second] Ход жёлтых
    }
connect-four-to-win =
    { $side ->
       *[first] Красные
        [second] Жёлтые
    } начинают и выигрывают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
connect-four-winning =
    { $side ->
       *[first] Выигрывают красные
        [second] Выигрывают жёлтые
    }
connect-four-won =
    { $side ->
       *[first] Победили красные!
        [second] Победили жёлтые!
    }
connect-four-disc =
    { $side ->
       *[first] красный X
        [second] жёлтый O
    }
connect-four-column = Столбец { $column }
connect-four-under-way = Побеждает тот, кто первым соберёт четыре в ряд.
connect-four-in-a-row =
    { $way ->
        [across] Четыре в ряд по горизонтали.
        [up] Четыре в ряд по вертикали.
        [diagonal] Четыре в ряд по диагонали.
       *[many] Четыре в ряд, и даже больше.
    }
connect-four-board-full = Игровое поле заполнено.
connect-four-reason =
    { $motif ->
        [blocks] блокирует четвёрку
        [two-threats] создаёт сразу две угрозы, а закрыть можно лишь одну
        [seven-trap] ставит ловушку «семёрка»: ряд и диагональ с угрозами одна над другой
        [stacked-threats] создаёт две угрозы, одну над другой
        [begins-sequence] начинает серию угроз, на которые надо отвечать
        [no-safe-reply] { $side ->
            [first] оставляет жёлтым только проигрывающие ходы
           *[second] оставляет красным только проигрывающие ходы
        }
        [stops-two-threats] { $side ->
            [first] не даёт жёлтым создать две угрозы
           *[second] не даёт красным создать две угрозы
        }
        [stops-sequence] { $side ->
            [first] не даёт жёлтым начать серию угроз
           *[second] не даёт красным начать серию угроз
        }
        [odd-threat] создаёт угрозу в нечётном ряду, что выгодно красным
        [even-threat] создаёт угрозу в чётном ряду, что выгодно жёлтым
        [only-safe-move] { $side ->
            [first] в отличие от остальных, не открывает жёлтым победную клетку
           *[second] в отличие от остальных, не открывает красным победную клетку
        }
        [follow-up] позволяет выиграть, всегда отвечая в тот же столбец
        [forces-block] грозит собрать четвёрку и вынуждает ответ
        [prepares-two-threats] готовит сразу две угрозы
        [prepares-sequence] готовит серию угроз, на которые надо отвечать
        [lasting-threat] { $side ->
            [first] создаёт угрозу, под которую жёлтым нельзя ставить фишку
           *[second] создаёт угрозу, под которую красным нельзя ставить фишку
        }
        [stops-threat] { $side ->
            [first] занимает клетку, где жёлтые создали бы угрозу
           *[second] занимает клетку, где красные создали бы угрозу
        }
        [keeps-threat] выжидает и сохраняет угрозу в выгодном ряду
        [builds-threat] готовит угрозу в выгодном ряду
        [keeps-clear] { $side ->
            [first] обходит клетку под угрозой жёлтых
           *[second] обходит клетку под угрозой красных
        }
        [misses-win] упускает готовую четвёрку
        [misses-block] { $side ->
            [first] оставляет открытой четвёрку жёлтых
           *[second] оставляет открытой четвёрку красных
        }
        [under-threat] { $side ->
            [first] открывает жёлтым победную клетку
           *[second] открывает красным победную клетку
        }
        [allows-two-threats] { $side ->
            [first] позволяет жёлтым создать две угрозы
           *[second] позволяет красным создать две угрозы
        }
        [allows-sequence] { $side ->
            [first] позволяет жёлтым начать серию угроз
           *[second] позволяет красным начать серию угроз
        }
        [spoils-threat] портит свою угрозу в выгодном ряду
       *[wins] собирает четыре в ряд
    }
connect-four-theme =
    { $motif ->
        [begins-sequence] серия угроз
        [no-safe-reply] любой ход проигрывает
        [seven-trap] ловушка «семёрка»
        [stacked-threats] две угрозы, одна над другой
       *[two-threats] двойная угроза
    }
connect-four-idea =
    { $idea ->
       *[drop] Как падает фишка
        [four] Вертикаль и диагональ
        [block] Закройте угрозу
        [under] Не стройте сопернику ступеньку
        [double] Две угрозы сразу
        [stacked] Угроза над угрозой
        [seven] Ловушка «семёрка»
        [forcing] Ходы, на которые надо отвечать
        [rows] Нечётные и чётные угрозы
        [top] Ответ сверху
        [pairs] Пары
        [first] Центр и первые ходы
        [yellow] Защита за жёлтых
    }
connect-four-replies =
    { $side ->
        [first] Красные отвечают: { $move_name }.
       *[second] Жёлтые отвечают: { $move_name }.
    }
connect-four-story-turned =
    { $side ->
        [first] { $is_lost ->
            [yes] Красные проиграли партию ходом { $number } ({ $move_name }).
           *[no] Красные упустили победу ходом { $number } ({ $move_name }), и при лучшей игре осталась ничья.
        }
       *[second] { $is_lost ->
            [yes] Жёлтые проиграли партию ходом { $number } ({ $move_name }).
           *[no] Жёлтые упустили победу ходом { $number } ({ $move_name }), и при лучшей игре осталась ничья.
        }
    }
connect-four-story-losing =
    { $side ->
        [first] Красные проигрывают после хода { $number } ({ $move_name }), если жёлтые сыграют точно.
       *[second] Жёлтые проигрывают после хода { $number } ({ $move_name }), если красные сыграют точно.
    }
connect-four-story-winning =
    { $side ->
        [first] У красных был верный выигрыш { $since }, и они его не упустили.
       *[second] У жёлтых был верный выигрыш { $since }, и они его не упустили.
    }
connect-four-story-plan =
    { $side ->
        [first] { CAPITALISED($since) } ничего нельзя было сделать: у красных был план с ответом на любой ход.
       *[second] { CAPITALISED($since) } ничего нельзя было сделать: у жёлтых был план с ответом на любой ход.
    }
connect-four-plan =
    { $side ->
        [first] { $wins ->
            [yes] Теперь красных не остановить. План: закрывать любую четвёрку и отвечать поверх каждой фишки.
           *[no] Красные уже не проиграют. План: закрывать любую четвёрку и отвечать поверх каждой фишки.
        }
       *[second] { $wins ->
            [yes] Теперь жёлтых не остановить. План: закрывать любую четвёрку и отвечать поверх каждой фишки.
           *[no] Жёлтые уже не проиграют. План: закрывать любую четвёрку и отвечать поверх каждой фишки.
        }
    }
connect-four-plan-pairs =
    { $side ->
        [first] { $pairs ->
            [1] Но если жёлтые займут одну из двух соединённых клеток, красные занимают другую.
           *[other] Но если жёлтые займут одну клетку соединённой пары, красные занимают другую, если она доступна.
        }
       *[second] { $pairs ->
            [1] Но если красные займут одну из двух соединённых клеток, жёлтые занимают другую.
           *[other] Но если красные займут одну клетку соединённой пары, жёлтые занимают другую, если она доступна.
        }
    }
connect-four-plan-spares =
    { $side ->
        [first] { $count ->
            [1] Если сверху нет места, красные ходят в столбец { $columns }.
           *[other] Если сверху нет места, красные ходят в первый свободный из столбцов { $columns }.
        }
       *[second] { $count ->
            [1] Если сверху нет места, жёлтые ходят в столбец { $columns }.
           *[other] Если сверху нет места, жёлтые ходят в первый свободный из столбцов { $columns }.
        }
    }
connect-four-plan-under-threat =
    { $side ->
        [first] Самая долгая защита кончается ходом жёлтых под угрозу в столбце { $column }.
       *[second] Самая долгая защита кончается ходом красных под угрозу в столбце { $column }.
    }
connect-four-plan-goal = Самая долгая защита кончается четвёркой, отмеченной точками.
connect-four-course-part =
    { $number ->
        [8] За жёлтых: победа после хода с краю
        [9] За жёлтых: ничья после столбца 3 или 5
        [10] За жёлтых: упорная защита после центра
       *[other] Ответ в столбец { $number }
    }
connect-four-ending-as =
    { $side ->
        [first] Окончание за красных
       *[second] Окончание за жёлтых
    }
connect-four-banner = { "*** Четыре в ряд ***" }
connect-four-instructions =
    Игрок 1 — это X, игрок 2 — это O. Побеждают четыре в ряд: по горизонтали, вертикали или диагонали.
    Введите номер столбца, чтобы бросить в него фишку.
connect-four-prompt = Игрок { $player }, введите ход (1-{ $columns }):
connect-four-player-won = Победил игрок { $player }!
connect-four-not-a-number = Это не номер столбца.
connect-four-no-such-column = Такого столбца нет. Выберите от 1 до { $columns }.
connect-four-column-full = Этот столбец заполнен.
connect-four-starter = Первый ход был за { $mark }, поэтому это игрок 1, он показан как X.
connect-four-assumed-starter = Предполагается, что первый ход был за { $mark }. Это игрок 1, он показан как X.
connect-four-read-as-columns = Прочитано как столбцы, сыгранные на поле { $size }, со счётом от { $first }.
connect-four-read-by-columns = Каждая строка прочитана как поле 7×6, по столбцам снизу вверх.
connect-four-bottom-row-first = Первым прочитан нижний ряд: только так позиция допустима.
connect-four-other-row = это игра до { $length } в ряд, а в Parlour играют только до четырёх
connect-four-other-size = в нём указано поле { $size }, но само поле другого размера
connect-four-wrong-turn = указано, что ход за { $mark }, но у этой стороны уже на одну фишку больше
connect-four-wrong-square = фишка упала бы в ряд { $row } снизу
connect-four-two-empties = пустые места могут означать и «{ $first }», и «{ $second }»; запишите их точками
connect-four-wrong-size = размер поля { $columns }×{ $rows }, а должен быть от 4×4 до 20×20
connect-four-wrong-counts = такое число фишек невозможно: у игрока 1 их { $first }, у игрока 2 — { $second }, а у игрока 1 должно быть столько же или на одну больше
connect-four-two-winners = четыре в ряд есть у обоих игроков
connect-four-move-after-win = судя по числу фишек, после этих четырёх в ряд был сделан ещё ход
connect-four-floating = фишка в столбце { $column } висит в воздухе: под ней ничего нет
connect-four-picture-is-this-it = Это ваше поле?
connect-four-picture-no-board = Поле не найдено
connect-four-picture-enter-by-hand = Укажите его углы на снимке или выберите цвет и нажмите на его места.
connect-four-picture-hidden = Часть фишек прочитана неверно
connect-four-picture-fill-in = Такое поле не может получиться в игре. Выберите цвет и нажмите на его места или укажите углы.
connect-four-picture-whose-move = Здесь всегда начинают красные: если ход жёлтых, цвета поменяются.
connect-four-picture-recoloured = Сторона, которая начинала, показана красным.
connect-four-picture-partial = фишки на картинке не складываются в допустимую позицию; откройте картинку на странице, чтобы исправить её
connect-four-picture-doubtful = место в столбце { $stack } под вопросом; откройте картинку на странице, чтобы подтвердить его
connect-four-picture-assumed = фишек у сторон поровну, поэтому считается, что начинал владелец самой левой фишки нижнего ряда
connect-four-unknown-piece = неизвестная фишка «{ $piece }»; на этом поле используются { $first }, { $second } и точка
connect-four-after-rows = после рядов ничего не должно быть
