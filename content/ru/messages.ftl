language = ru
language-name = Русский
language-choice = Язык
language-offer = Читать по-русски
page-translated = Эта страница переведена с английского языковой моделью и не проверена носителями языка.
language-not-changed = Язык не изменён: хранилище браузера недоступно или заполнено, и ваши партии пропали бы.


## Phrases

# The sides are plural. -of is the genitive (and the accusative after «за»), -to the dative,
# and -with the instrumental.
side = { $side ->
    [black] Чёрные
   *[white] Белые
}
side-lower = { $side ->
    [black] чёрные
   *[white] белые
}
side-of = { $side ->
    [black] чёрных
   *[white] белых
}
side-with = { $side ->
    [black] чёрными
   *[white] белыми
}
opponent = { $side ->
    [black] Белые
   *[white] Чёрные
}
opponent-lower = { $side ->
    [black] белые
   *[white] чёрные
}
opponent-of = { $side ->
    [black] белых
   *[white] чёрных
}
opponent-to = { $side ->
    [black] белым
   *[white] чёрным
}
colour = { $side ->
    [black] чёрный
   *[white] белый
}
# Nominative and accusative.
moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
at-most = { $count ->
    [1] { "" }
    [2] { "" }
    [3] { "" }
    [4] { "" }
   *[other] максимум{ " " }
}


## Lists

join-sentences = { $first } { $next }
join-comma = { $first }, { $next }
join-clauses = { $first }, { $next }
join-semicolon = { $first }; { $next }
join-and = { $first } и { $next }
join-or = { $first } или { $next }
full-stop = { $clause }.


## The page around the game

page-title = Гомоку: играйте в «пять в ряд»
page-description = Играйте в гомоку (пять в ряд) с компьютером или другом. Игра работает в браузере и ничего не отправляет. Мышь, касания, клавиатура и чтение с экрана.
page-preview = Спокойная игра с компьютером или с другом. Ничего не уходит в сеть.
page-picture = Чёрные и белые камни на деревянной доске
site-name = Гомоку
site-tagline = Пять в ряд — победа.
site-promise = Работает в браузере. Ничего не отправляет.
page-footer = Без регистрации, рекламы и слежки. Свободная программа под лицензией MIT или Apache 2.0.
still-loading = Загрузка…
page-no-script = Игре нужен JavaScript, а он выключен. Включите его и обновите страницу.
page-no-wasm = Игра не запустилась: ей нужен WebAssembly, а в этом браузере его нет или он выключен.
page-no-program = Игра не запустилась: программа не загрузилась. Проверьте связь и обновите страницу или попробуйте браузер поновее.
page-slow = Игра загружается слишком долго.
page-load-again = Загрузить снова
page-crashed = Извините, игра остановилась из-за ошибки на странице.
page-reopen = Открыть партию снова
app-description = Пять в ряд с компьютером или с другом.
diagram-stones = { side }: { $points }.
diagram-rings = Кольцом отмечено: { $points }.


## The board

board = Доска гомоку
board-row = Ряд { $number }
board-edge = { $edge ->
    [top] Верхний
    [bottom] Нижний
    [left] Левый
   *[right] Правый
} край.
cell-empty = { $point }, пусто
cell-stone = { $point }, { colour }
mark-last-move = последний ход
mark-winning = победная линия
mark-number = ход { $number }
mark-hint = совет
mark-named = отмечен
mark-band = в отмеченном ряду
mark-label = метка { $text }
mark-symbol = { $symbol ->
    [triangle] треугольник
    [square] квадрат
    [circle] кружок
   *[cross] крестик
}
mark-unconfirmed = выбран
mark-branch = здесь есть вариант
mark-allowed = в разрешённом квадрате
mark-offered = предложен
mark-candidate = { $is-threat ->
    [yes] угроза
   *[no] { $count ->
        [1] лучший ход
        [2] второй по силе
       *[3] третий по силе
    }
}, { $prospect }
mark-forbidden = запрещён чёрным, { foul }
mark-foul = часть фола
mark-five = здесь { side-lower } ставят пятёрку
mark-open-four = здесь { side-lower } ставят открытую четвёрку
fit-board = Вся доска


## The status

side-name = { side }
side-wins = Победа { side-of }
side-wins-by = { $means ->
    [resignation] Победа { side-of }: соперник сдался
    [time] Победа { side-of } по времени
    [forfeit] Техническая победа { side-of }
   *[unsaid] Победа { side-of }
}
draw = Ничья
result-disputed = { $status } (спорно)
side-to-play = Ход { side-of }
your-move = Ваш ход
you-win = Вы выиграли
you-lost = Поражение
computer-thinking = Компьютер думает
looking-back = Ход { $number } из { $total }
last-move = Последний: { $point }
last-move-none = Последний: –


## Rules and starts

rule-name = { $rule ->
    [standard] Ровно пять
    [renju] Рэндзю
    [caro] Каро
   *[freestyle] Свободные
}
rule-choice = Правила
rule-about = { $rule ->
    [standard] Шесть в ряд — не победа
    [renju] У чёрных есть запрещённые ходы
    [caro] Пятёрка, закрытая с двух сторон, не выигрывает
   *[freestyle] Пять и больше в ряд — победа
}
rule-named = Правила: { $name }.
use-rule = Выбрать «{ $name }»
rule-changed = { $is-whole ->
    [yes] Теперь партия идёт по правилам «{ $name }».
   *[no] Теперь партия идёт по правилам «{ $name }», но без вариантов: один из них этим правилам не подходит.
} { $status }.
rule-does-not-fit = По правилам «{ $name }» та партия закончилась бы раньше, поэтому начата новая. К старой ведёт кнопка «Вернуть прошлую партию».
analyse-under = Анализ: { $name }

# Nominative.
foul = { $foul ->
    [overline] длинный ряд
    [double-four] [вилка 4×4](four-three)
   *[double-three] [вилка 3×3](double-three)
}
from-to = от { $first } до { $last }
forbidden = Ход { $point } запрещён. Получится { foul }: { $list }.
forbidden-points = Чёрным нельзя ходить на { $points }.
overline-wins-nothing = Шесть и больше в ряд здесь не выигрывают.
closed-five-wins-nothing = Эта пятёрка закрыта с двух сторон и не выигрывает.
lost-by-foul = Ход чёрных { $point } — фол: { foul }.

start-choice = Начало
size-choice = Доска
head-start-choice = Фора
head-start-about = { $is-alone ->
    [yes] Лишние камни вам
   *[no] Лишние камни чёрным
}
start-name = { $system ->
   *[empty] Пустая доска
    [even] Равный дебют
    [swap2] Swap2
    [soosyrv-8] Соосырв-8
    [taraguchi-10] Тарагучи-10
}
start-about = { $system ->
   *[empty] Камни не расставлены
    [even] Несколько камней, шансы равны
    [swap2] Один ставит, другой берёт цвет
    [soosyrv-8] Рэндзю: до восьми пятых ходов
    [taraguchi-10] Рэндзю: смена цвета после хода
}
dealing = Расстановка
opening-dealt = Дебют: { $list }.
opening-failed = Компьютер сейчас не может разыграть дебют, поэтому это обычная партия.
opener-choice = Кто начинает
opener = { $computer-opens ->
    [yes] Начинает компьютер
   *[no] Начинаете вы
}
swap-openers = Пусть начнёт другой
swap2-place = { $is-alone ->
    [yes] { $seat ->
        [first] Поставьте три камня. Затем компьютер выберет цвет.
       *[second] Поставьте ещё два камня. Затем компьютер выберет цвет.
    }
   *[no] { $seat ->
        [first] Первый игрок, поставьте три камня. Затем второй выберет цвет.
       *[second] Второй игрок, поставьте ещё два камня. Затем первый выберет цвет.
    }
}
swap2-choose = { $is-alone ->
    [yes] { $seat ->
        [first] Выберите цвет. Следующий ход — за белыми.
       *[second] Выберите цвет или добавьте два камня, и выберет компьютер.
    }
   *[no] { $seat ->
        [first] Первый игрок, выберите цвет. Следующий ход — за белыми.
       *[second] Второй игрок, выберите цвет (ход белых) или добавьте два камня, и выберет первый.
    }
}
choose-colour = Выберите цвет
take = За { side-of }
add-two = Ещё два
swap2-computer-takes = Компьютер выбирает { side-of }.
swap2-computer-adds = Компьютер добавляет два камня: { $list }.
swap2-you-have = Вы играете за { side-of }, компьютер — за { opponent-of }.
swap2-place-for-a-friend = { $seat ->
    [first] Поставьте три камня. Затем друг выберет цвет.
   *[second] Поставьте ещё два камня. Затем друг выберет цвет.
}
swap2-choose-with-a-friend = { $seat ->
    [first] Возьмите чёрные — или белые и следующий ход.
   *[second] Выберите цвет или добавьте два камня, и выберет друг.
}
swap2-first-has = Первый игрок играет за { side-of }, второй — за { opponent-of }.
swap2-failed = Компьютер сейчас не может оценить позицию, поэтому выбирает белых.
hint-after-swap2 = Подсказки появятся после выбора цвета.
seat-does = { $seat ->
    [first] Первый игрок
   *[second] Второй игрок
}: { $task }
opening-place = Сходите за { side-of } { $count ->
    [1] в центр, на H8
    [15] в любой пункт
   *[other] в центральный квадрат { $count }×{ $count }
}.
opening-too-far = Этот камень ставят только { $count ->
    [1] в центр, на H8
   *[other] в центральный квадрат { $count }×{ $count }
}.
opening-swap = Выберите цвет. Следующий ход — у { side-of }.
opening-swap-before-offers = Выберите цвет. Пятых ходов от чёрных: { $count }.
opening-swap-or-ten = Выберите цвет или предложите за чёрных десять пятых ходов.
opening-declare = Сколько пятых ходов предложат чёрные?
opening-offer = Предложите пятые ходы чёрных, осталось { $number }.
opening-keep = Оставьте один: { $points }.
choose-number = Назовите число
fifth-move = Пятый ход
offer-ten = Десять
fifth-offered = Предложен ход { $point }.
fifth-offered-already = Ход { $point } уже предложен. Его можно отменить.
fifth-symmetrical = { $point } симметричен { $twin }: при повороте или отражении позиция та же.
fifth-not-offered = Ход { $point } не предложен. Оставьте один из отмеченных.
opening-name = { $number }{ $is-direct ->
    [yes] В
   *[no] Д
} { $name }
opening-names = Кансэй|Кэйгэцу|Сосэй|Кагэцу|Дзангэцу|Угэцу|Кинсэй|Сёгэцу|Кюгэцу|Сингэцу|Дзуйсэй|Сангэцу|Юсэй|Тёсэй|Кёгэцу|Косэй|Суйгэцу|Рюсэй|Унгэцу|Хогэцу|Рангэцу|Гингэцу|Мёдзё|Сягэцу|Мэйгэцу|Суйсэй

set-up-won = Эта позиция уже выиграна: у { side-of } пять в ряд на { $points }.
set-up-no-move = В этой позиции не осталось ходов.


## Playing

tabs = Разделы
tab-play = Игра
tab-learn = Учёба
tab-analyse = Анализ
menu = Меню
close = Закрыть
how-to-play = Как играть
first-move = Пять в ряд — победа. Выберите пункт.
caro-offer = { "" }

opponent-choice = Соперник
play-computer = С компьютером
two-players = Вдвоём
mode-note = Смена режима начнёт новую игру.
mode-note-short = новая игра
level-beginner = Новичок
level-casual = Любитель
level-club = Знаток
level-expert = Эксперт
level-master = Мастер
step-name = { $name } { $number }
level-about = { $level ->
    [beginner] Не видит угроз
   *[casual] Дружеская партия
    [club] Думает наперёд
    [expert] Не прощает ошибок
    [master] В полную силу
}
step-of = Шаг { $number } из { $total }
steps-beaten = Пройдено { $number } из { $total }
steps-note = Шаг пройден, если выиграть без форы, советов, отмен, анализа и отметок угроз.
step-beaten = { $name }, пройдено
start-against = Начать: { $name }
start-game = Начать игру
keep-game = Изменить и продолжить партию
more = Ещё
try-step = { $name }?
step-offered = Можно попробовать уровень «{ $name }».
new-game-against = Новая игра, уровень «{ $name }».
undo = Ход назад
redo = Повторить
hint = Подсказка
new-game = Новая игра
play-again = Ещё партию
swap-colours = Сменить цвет
restore-previous = Вернуть прошлую партию

move-by = { side-lower } { $point }
played = { side }: { $point }.
pass = пас
side-passes = { side } пасуют.
illegal-taken = пункт { $point } занят
illegal-game-over = партия окончена
illegal-pass = пасовать можно только в рэндзю
point-chosen = Выбран пункт { $point }. Выберите его ещё раз, чтобы сделать ход.
wait-for-computer = Подождите, компьютер думает.
game-is-over = Партия окончена. { $status }.
cannot-play-earlier = Это одна из прошлых позиций. «Ход назад» вернёт к последнему ходу. Чтобы продолжить с этой, выберите «Играть отсюда».
took-back = Отменено: { $points }. { $status }.
nothing-to-undo = Нечего отменять.
put-back = Возвращено: { $points }. { $status }.
nothing-to-redo = Нечего возвращать.
new-game-begun = Новая игра.
new-game-as = Новая игра. Вы играете { side-with }.
previous-restored = Прошлая партия возвращена. { $status }.
back-at-latest = Снова последний ход. { $status }.
level-failed = Уровень «{ $name }» сейчас не работает, поэтому этот ход делает «Любитель».
coach-failed = Тренер сейчас недоступен. Проверьте связь и попробуйте снова.
reload = Обновить, сохранив партию

result-won = Вы одолели уровень «{ $name }» за { moves }.
result-lost = Спасибо за игру! «Разбор» покажет переломный момент.
result-five = { $length ->
    [five] Пять
   *[more] Больше пяти
} в ряд! { side } сделали { moves }.
result-draw = { $is-full ->
    [yes] Доска заполнена, а пятёрки ни у кого нет.
   *[no] Все свободные пункты запрещены для чёрных.
}
result-passes = Обе стороны спасовали.
score = Счёт: чёрные — { $black-wins }, белые — { $white-wins }.

link-your-move = { $count ->
    [0] Позиция загружена.
   *[other] Загружена партия: { moves }.
} Ваш ход за { side-of }.
link-send-back = Теперь отправьте свой ход другу.
send-move = Послать ход
link-copied-to-send = Ссылка скопирована. Вставьте её в сообщение другу.
send-again = Послать ещё раз
where-choice = Где ваш друг
where-about = { $by-link ->
    [yes] Каждый ход идёт ссылкой
   *[no] Ходите по очереди
}
on-this-device = На этом устройстве
by-link = По ссылке
your-name = Ваше имя, если хотите указать его в ссылке
link-ready = Ход сделан
link-sent = Отправлено
link-await-reply = Ответный ход придёт ссылкой.
link-against = Вы играете за { side-of }, соперник — { $name }.
link-play-and-send = Вы играете за { side-of }. Сделайте ход и отправьте его.
link-is-older = Это старая ссылка: в партии есть более поздняя позиция.
link-to-latest = Перейти к ней
link-differs = Ходы в ссылке отличаются от ваших. Прежние стали вариантом.
wait-for-friend = Сейчас ход вашего друга.


## Hints

hint-looking = Тренер ищет совет.
hint-press-again = Нажмите ещё раз — и увидите пункт.
hint-point = Сыграйте { $point }.
hint-elsewhere = Подсказки даются только в вашей партии.

hint-five = { side } [могут поставить пятёрку](five) { along }.
hint-win = { side } выиграют, поставив { formation }.
hint-long-win = Форсированный выигрыш { side-of } { at-most }в { moves }. Начните с { formation-of }.
hint-chain = Выигрыш { side-of } { at-most }в { moves }{ with }. Начните с { formation-of }.
hint-block-and-win = { side } закрывают [четвёрку](block-four) и всё же выигрывают форсированно: всего { at-most }{ moves }.
hint-block = { opponent } [грозят поставить пятёрку](block-four) { along }. Надо закрыть.
hint-block-loses = Но { opponent-lower } выиграют форсированно.
hint-threat = { opponent } грозят поставить { formation }.
hint-long-threat = { opponent } грозят выиграть форсированно, начав с { formation-of }.
hint-lost = Спасения нет, но одна защита держится дольше.
hint-looks-lost = Похоже, спасения нет; одна защита может держаться дольше.
hint-gain-time = Похоже, стоит [выиграть темп четвёркой](block-four).
hint-stop = { side } должны помешать.
hint-no-threat-yet = Здесь от { side-of } нужен точный ход.
hint-first-move = Похоже, лучше начать там, где есть [простор для линий](first-moves) во все стороны.
hint-build = Похоже, стоит поставить { formation }.
hint-spoil = Похоже, стоит не дать { opponent-to } поставить { formation }.
hint-new-line = Похоже, стоит начать [новую линию](quiet-moves).
hint-forbidden-block = Белые выигрывают [ловлей на фол](fouls): [грозит пятёрка](block-four), а закрыть её — это { foul }.

coach-forbidden-block = В конце — [ловля на фол](fouls): единственный ответ чёрных на [четвёрку](block-four) — { foul }.
coach-avoid-fouls = Чёрным нужно избегать [фолов](fouls): { $count ->
    [one] { $count } пункт
    [few] { $count } пункта
   *[many] { $count } пунктов
} под запретом.

# Accusative, after «поставить».
formation = { $kind ->
    [five] [пятёрку](block-four) { along }
    [open-four] [открытую четвёрку](open-three) { along }
    [four] [четвёрку](block-four) { along }
    [broken-three] [тройку с разрывом](broken-three) { along }
    [open-three] [открытую тройку](open-three) { along }
    [three] [тройку](open-three) { along }
    [open-two] [открытую двойку](quiet-moves) { along }
    [two] [двойку](quiet-moves) { along }
   *[stone] камень { along }
    [double-four] [вилку 4×4](four-three)
    [four-three] [вилку 4×3](four-three)
    [double-three] [вилку 3×3](double-three)
    [two-open-twos] сразу [две открытые двойки](quiet-moves)
}
shape = { $kind ->
    [five] [пятёрку](block-four)
    [open-four] [открытую четвёрку](open-three)
    [four] [четвёрку](block-four)
    [broken-three] [тройку с разрывом](broken-three)
    [open-three] [открытую тройку](open-three)
    [three] [тройку](open-three)
    [open-two] [открытую двойку](quiet-moves)
    [two] [двойку](quiet-moves)
   *[stone] камень
    [double-four] [вилку 4×4](four-three)
    [four-three] [вилку 4×3](four-three)
    [double-three] [вилку 3×3](double-three)
    [two-open-twos] сразу [две открытые двойки](quiet-moves)
}
# Genitive, after «начать с».
formation-of = { $kind ->
    [five] пятёрки { along }
    [open-four] [открытой четвёрки](open-three) { along }
    [four] [четвёрки](block-four) { along }
    [broken-three] [тройки с разрывом](broken-three) { along }
    [open-three] [открытой тройки](open-three) { along }
    [three] [тройки](open-three) { along }
    [open-two] [открытой двойки](quiet-moves) { along }
    [two] [двойки](quiet-moves) { along }
   *[stone] камня { along }
    [double-four] [вилки 4×4](four-three)
    [four-three] [вилки 4×3](four-three)
    [double-three] [вилки 3×3](double-three)
    [two-open-twos] [двух открытых двоек](quiet-moves)
}
with = { $tactic ->
    [open-four] { " " }[открытой четвёркой](open-three)
    [double-four] { " " }[вилкой 4×4](four-three)
    [four-three] { " " }[вилкой 4×3](four-three)
    [double-three] { " " }[вилкой 3×3](double-three)
    [fours] { " " }[цепочкой четвёрок](fours)
    [threats] { " " }[цепочкой троек и четвёрок](threats)
    [quiet] { " " }с [тихим ходом](quiet-moves)
   *[other] { "" }
}
along = { $direction ->
    [row] в ряду
    [column] в столбце
   *[other] на диагонали
}


## Moves and sharing

move-list = Ходы
move-entry = { $number }. { $point }
move-entry-spoken = { $number }. { $point }, { side-lower }
move-entry-with-others = { $entry } и ещё { moves }
no-moves = Ходов пока нет.
step-first = В начало
step-previous = Назад
step-next = Вперёд
step-last = В конец
empty-board = Пустая доска.
starting-position = Расставленная позиция.
stepped-to = Ход { $number } из { $total }. { $played }
play-from-here = Играть отсюда
play-computer-from-here = Играть отсюда с компьютером
already-latest = Это и есть последний ход.
playing-from-here = Играем отсюда. { $status }.
over-here = Здесь партия уже окончена. Сначала вернитесь на ход назад.
playing-computer-as = Вы играете { side-with } против компьютера. { $status }.

share-and-export = Поделиться и экспорт
share = Поделиться ссылкой
share-position = Поделиться позицией
share-earlier = Ссылка на ход { $number }
link-copied = Ссылка скопирована.
earlier-link-copied = Ссылка на ход { $number } скопирована.
link-holds-moves = В ней только ходы. SGF хранит ещё игроков и результат.
link-not-copied = Браузер не дал скопировать ссылку. Вот она: { $link }
save-picture = Как картинку
export-text = Как текст
export-sgf = Экспорт SGF
export-psq = Экспорт PSQ
nothing-to-export = Экспортировать нечего: ходов пока нет.
saving-file = Сохраняется файл { $name }.
only-the-main-line = В нём только главная линия. SGF хранит ещё варианты, комментарии, отметки, имена и результат.
only-side-lines = В главной линии нет ходов, а варианты хранит только SGF.
psq-cannot-hold-set-up = PSQ не хранит расставленные позиции. Сохраните её как текст или SGF.
psq-cannot-hold-pass = PSQ не хранит пасы. Сохраните партию как текст или SGF.
file-not-saved = Браузер не смог сохранить файл { $name }.

import = Импорт
import-record = Запись партии
import-example = h8 i9 g7, или SGF, или PSQ
import-load = Загрузить
import-file = Или выберите файл либо перетащите его на страницу
one-file-only = Ничего не загружено. Перетаскивайте по одному файлу.
file-unreadable = Не удалось прочитать этот файл.
link-unplayable = По этой ссылке не удалось открыть партию. { $reason }
position-loaded = Позиция загружена. { $status }.
import-reading = Чтение записи…
import-progress = Чтение записи… { $number }%
code-page = windows-1251
import-failed = Ничего не загружено: часть страницы, которая читает записи, сейчас не работает. Проверьте связь и попробуйте снова.
game-loaded = Загружена партия: { moves }. { $status }.
library-loaded = Загружена библиотека: { moves }.
collection-imported = { $count ->
    [one] Загружена
    [few] Загружены
   *[many] Загружено
} { games }. { $opens-first ->
    [yes] Первая — на доске, а если есть другие, они в списке «Мои партии».
   *[no] Откройте «Мои партии».
}
collection-repeats = Повторы не добавлены: { games }.
collection-pasted = Вставленные партии
games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}

my-games = Мои партии
games-none = Пока пусто. Партия появляется здесь с первого хода.
games-found = { $count ->
    [0] Таких партий нет.
   *[other] { games }.
}
games-find = Поиск по имени
games-group = Сборник
games-own = Мои собственные
games-result = Итог
games-any = Все
games-more = Показать ещё
games-you-won = { $won ->
    [yes] Победа
   *[no] Поражение
}
games-side-won = Победа { side-of }
games-unfinished = Не окончена
games-computer = Компьютер
games-damaged = Повреждённая партия
games-export = Экспорт как есть
games-opened = Партия открыта: { $name }. { $status }.
games-rename = Назвать
games-title = Название партии
games-save-title = Готово
games-renamed = Название изменено.
games-delete-group = Удалить этот сборник
games-deleted = Удалено: { games }.
games-set-up = Расставленная позиция
games-loaded = Загруженная партия
games-length = { moves }
games-delete = Удалить
games-button = { $label }: { $summary }
games-put-back = Вернуть
games-are-back = Снова в списке: { games }.
export-all = Экспорт всех партий
keep-games = Хранить мои партии
keep-about = { $is-on ->
    [yes] Они хранятся в этом браузере и никуда не отправляются.
   *[no] Пока выключено, они пропадут, если закрыть или обновить страницу.
}
keep-offer = Хранить партии на этом устройстве?
keep-yes = Хранить
keep-no = Не сейчас
keep-turned-on = Теперь партии хранятся на этом устройстве.
keep-turned-off = Если закрыть или обновить страницу, пропадёт всё из списка: { games }.
unsaved = Не сохранено.
unsaved-about = Последние изменения не сохранены: хранилище браузера недоступно или заполнено. В копию они войдут.
save-damaged = Часть сохранения повреждена. Остальное на месте, а эту часть можно экспортировать из списка «Мои партии».
backup-save = Сохранить копию
backup-restore = Загрузить копию
backup-restored = Копия загружена вместе с настройками и успехами. Добавлено: { games }.
backup-damaged = С повреждениями, о чём сказано в списке: { games }.
backup-cut-short = Файл оборван, поэтому последних партий может не хватать.
backup-newer = Ничего не загружено: копия сделана более новой версией страницы. Обновите страницу и повторите.


## Records

quotation = «{ $text }»
quotation-cut = «{ $text }…»
record-too-large = Запись больше { $number } МБ.
record-not-text = Этот файл — не текст в UTF-8. Сохраните его как список ходов, SGF или PSQ.
record-encoding = Имя или комментарий в записи не в кодировке UTF-8. Сохраните файл в UTF-8.
record-unknown = В записи не удалось прочитать ни одного хода. Нужен список ходов вида h8 i9, SGF или PSQ.
record-other-game = Судя по { $quote }, это запись не гомоку, а другой игры.
record-no-moves = В записи нет ходов.
record-size = Это запись для доски { $width }×{ $height }. Здесь доски квадратные, от 9×9 до 20×20, а в рэндзю — 15×15.
record-size-assumed = В записи нет размера, поэтому взята доска { $number }×{ $number }.
record-size-unreadable = Не удалось прочитать размер доски в записи: { $quote }.
record-set-up-won = Расставленная позиция уже выиграна: у { side-of } пять в ряд, начиная с { $point }.
record-set-up-unreadable = Не удалось прочитать расставленную позицию в этом месте: { $quote }.
record-set-up-twice = В расставленной позиции на { $point } стоят сразу чёрный и белый камни.
record-set-up-late = Позиция меняется после хода { $number }. Расставлять камни можно только в начале.
record-other-start = Начальная позиция здесь не та, что в главной линии.
record-not-a-point = Ход { $number }, { $quote }: это не пункт доски.
record-off-board = Ход { $number }, { $quote }, сделан за пределами доски.
record-taken = Ход { $number }, { $point }, сделан в занятый пункт.
record-after-draw = Ход { $number }, { $point }, сделан уже после ничьей.
record-after-five = Ход { $number }, { $point }, сделан, когда уже есть пять в ряд.
record-after-foul = Ход { $number }, { $point }, сделан, когда чёрные уже проиграли из-за фола.
record-out-of-turn = Ход { $number } сделан { side-with }, хотя очередь { opponent-of }.
record-pass = Ход { $number } — пас, а пасовать можно только в рэндзю.
record-damaged = Запись повреждена в строке { $number }, в этом месте: { $quote }.
record-cut-short = Запись обрывается: не закрыта скобка.
record-last-move-cut-short = Последний ход в записи обрывается.
record-moves-missing = Файл обрезан. Ходов в нём: { $number } из { $total }.
record-too-many-moves = Партия вместе с вариантами вмещает не больше { $number } { $number ->
    [one] хода
   *[other] ходов
}.
record-many-games = В записи { games }. Загружена первая.
record-past-six = { $count ->
    [1] Игра продолжается после шести в ряд, а правила не указаны, поэтому партия загружена по правилам «Ровно пять».
    [one] В { $count } партии игра продолжается после шести в ряд, а правила не указаны, поэтому эти партии загружены по правилам «Ровно пять».
   *[other] В { $count } партиях игра продолжается после шести в ряд, а правила не указаны, поэтому они загружены по правилам «Ровно пять».
}
record-past-closed-five = Игра идёт и после пятёрки, закрытой с двух сторон, поэтому взяты правила каро.
record-unknown-rule = По правилам этой записи, { $quote }, здесь не играют.
record-other-winner = Правила в записи не указаны, а по правилам «{ $name }» была бы победа { side-of }.
record-no-other-winner = Правила в записи не указаны, а по правилам «{ $name }» победителя бы не было.
record-garbled-words = Некоторые имена или комментарии не в UTF-8 и прочитаны не полностью.
record-code-page = Кодировка не указана: если комментарии не читаются, откройте файл на странице их языка.
record-library-cut-short = Библиотека оборвана: файл кончается посреди варианта.
record-study-damaged = Ссылка на разбор оборвана или повреждена. Попросите её ещё раз или попросите файл.
record-too-many-words = Часть комментариев пропущена: в партии их может быть не больше 16 МБ.
record-stray-text = Текст вне партии пропущен.
record-comments = Комментарии пропущены.
record-link-shortened = Ссылка кончается многоточием, так что последних ходов может не хватать.
record-too-many-games = Прочитаны только первые партии записи: { $number } из { $total }.
record-last-move-left-out = Последний ход сделан не по правилам и пропущен. { $reason }
record-game-left-out = Партия { $number } пропущена. { $reason }
record-variation-left-out = Часть варианта в партии { $number } пропущена. { $reason }
record-more-left-out = Пропущено других партий или вариантов: { $count }.


## Typing, and asking about the position

type-a-move = Ввести ход
type-a-move-about = например, H8
entry = Ход или команда
entry-submit = Ввод
entry-note = Введите пункт латиницей, например h8, или слово из списка; «линии h8» читает линии через любой пункт.
keys-note = Клавиши работают на доске.
entry-unknown = Это не ход и не команда: { $reason }. Введите «помощь», чтобы узнать команды.
command-elsewhere = Здесь эта команда не работает. Введите «помощь», чтобы узнать, какие работают.
entry-off-board = Это за пределами доски: { $reason }.
column-keys = abcdefghijklmnopqrst
point-form = пункт — это латинская буква и число, например H8
point-column = столбцы идут от A до { $text }
point-row = ряды идут от 1 до { $number }
key-list = Клавиши и слова
key-with-shift = Shift+{ $key }
key-help = { $meaning }: { $key } или команда «{ $word }».

word-last = последний
meaning-last = Назвать последний ход
word-jump = перейти
meaning-jump = Перейти к последнему ходу
word-next-black = к чёрному
meaning-next-black = Перейти к следующему чёрному камню
word-next-white = к белому
meaning-next-white = Перейти к следующему белому камню
word-black = чёрные
meaning-black = Перечислить чёрные камни
word-white = белые
meaning-white = Перечислить белые камни
word-lines = линии
meaning-lines = Прочитать линии через курсор
word-threats = угрозы
meaning-threats = Перечислить угрозы
word-hint = совет
meaning-hint = Подсказка
word-undo = отмена
meaning-undo = Отменить
word-redo = возврат
meaning-redo = Вернуть отменённое
word-previous = назад
meaning-previous = Показать предыдущий ход
word-next = вперёд
meaning-next = Показать следующий ход
word-help = помощь
meaning-help = Перечислить клавиши
word-best = лучшие
meaning-best = Назвать лучшие ходы
word-deeper = глубже
meaning-deeper = Подумать подольше
word-pass = пас
meaning-pass = Сказать, как сыграет соперник, если ему не мешать
word-why = почему
meaning-why = Спросить, чем плох ход в точку под курсором
word-other = другой
meaning-other = Показать следующий ход, который пробовали вместо этого
word-other-back = другой назад
meaning-other-back = Показать предыдущий такой ход
word-game = партия
meaning-game = Вернуться к главной линии
word-make-main = сделать главным
meaning-make-main = Сделать этот вариант главным
word-delete = удалить
meaning-delete = Удалить этот вариант
word-set-up = расставить
meaning-set-up = Расставить позицию
word-black-stones = чёрные камни
meaning-black-stones = Ставить чёрные камни
word-white-stones = белые камни
meaning-white-stones = Ставить белые камни
word-erase = убрать
meaning-erase = Убирать камни
word-side = очередь
meaning-side = Сменить очередь хода
word-clear = очистить
meaning-clear = Очистить доску
word-take-black = за чёрных
word-take-white = за белых
word-add-two = ещё два
word-offer-ten = десять
word-annotate = комментировать
word-done = готово
meaning-done = Закончить расстановку

no-stones = У { side-of } нет камней.
stones = У { side-of } { $count ->
    [one] { $count } камень
    [few] { $count } камня
   *[many] { $count } камней
}: { $points }.
lines-through = Линии через { $point }.
reading = { $direction ->
    [row] Ряд { $number }
    [column] Столбец { $letter }
    [falling] Нисходящая диагональ
   *[rising] Восходящая диагональ
}: { $groups }
reading-empty = пусто
reading-stone = один { colour }, { $point }
reading-stones = { $count ->
    [2] два
    [3] три
    [4] четыре
    [5] пять
    [6] шесть
    [7] семь
    [8] восемь
    [9] девять
    [10] десять
    [11] одиннадцать
    [12] двенадцать
    [13] тринадцать
    [14] четырнадцать
    [15] пятнадцать
   *[other] { $count }
} { side-of }, от { $first } до { $last }
reading-gaps = { $count ->
    [1] разрыв
   *[other] разрывы
} на { $points }
reading-closed = оба конца закрыты
reading-open-at = открыт только конец { $point }
reading-open = оба конца открыты
no-threats = Четвёрок и открытых троек нет.
threat-name = { threat }
threat-from-to = У { side-of } { threat } от { $first } до { $last }: грозит { threatened } на { $points }
threat-anywhere = У { side-of } { threat }: грозит { threatened } на { $points }
threat = { $threat ->
    [open-four] открытая четвёрка
    [four] четвёрка
    [broken-three] тройка с разрывом
   *[open-three] открытая тройка
}
threatened = { $threat ->
    [broken-three] открытая четвёрка
    [open-three] открытая четвёрка
   *[other] пятёрка
}


## Settings

settings = Настройки
colour-choice = Ваш цвет
colour-about = Чёрные ходят первыми
confirm-moves = Подтверждать ходы
move-numbers = Номера ходов
show-threats = Отмечать угрозы
sound = Звук
x-and-o = Крестики и нолики
x-and-o-names = чёрный и белый камни=крестик и нолик,чёрные камни=знаки X,чёрных камней=крестиков,чёрный камень=крестик,чёрными камнями=крестиками,чёрному камню=крестику,чёрному=крестику,чёрными=крестиками,чёрные=крестики,чёрных=крестиков,чёрным=крестикам,чёрный=крестик,Чёрные=Крестики,Чёрных=Крестиков,Чёрным=Крестикам,белые камни=знаки O,белых камней=ноликов,белый камень=нолик,белых камня=нолика,белым камням=ноликам,белым камнем=ноликом,белую четвёрку=четвёрку O,белой четвёрки=четвёрки O,белой диагонали=диагонали O,белой тройке=тройке O,белыми камнями=ноликами,белому камню=нолику,белому=нолику,белыми=ноликами,белые=нолики,белых=ноликов,белым=ноликам,белый=нолик,Белые=Нолики,Белых=Ноликов,Белым=Ноликам,Ваш цвет=Ваша сторона,выбора цвета=выбора стороны,смена цвета=смена стороны,цвет=сторону
erase-everything = Стереть всё
erase-about = Настройки и успехи хранятся в этом браузере. Эта кнопка стирает их и все партии.
erased-everything = Партии, настройки и успехи стёрты. Их можно вернуть, пока страница не закрыта и не обновлена.
undo-change = Вернуть как было
undo-erasing = Вернуть стёртое
erasing-undone = Всё возвращено.


## Analyse

analysing = Анализ. { $status }.
analyse-empty = Пробуйте ходы за обе стороны или расставьте позицию.
best-moves = Лучшие ходы
ten-moves = Десять
explorer = Ходы из моих партий
explorer-none = Ни одна партия не продолжается из этой позиции.
explorer-row = { $point }: партий { $count }, побед чёрных { $black-wins }, белых { $white-wins }, ничьих { $draws }
opening-is = Дебют: { $name }.
openings = Дебюты рэндзю
openings-about = В рэндзю 26 дебютов, и у каждого своё имя. Выберите цвет, чтобы сыграть с компьютером.
threats-of = При пасе { opponent-of }
engine = Движок
engine-thinking = Думает…
engine-depth = { $is-deepening ->
    [yes] Глубина { $number }, думает…
   *[no] Глубина { $number }
}
engine-is-off = Движок выключен.
engine-hidden = Скрыто, пока говорит тренер.
engine-settled = Думать дольше здесь незачем.
show-best-moves = Показать лучшие
go-deeper = Глубже
going-deeper = Движок подумает подольше.
show-threat = Угроза
why-not = А если сюда?
why-not-choose = Выберите точку, и тренер оценит этот ход.
why-not-thinking = Тренер оценивает этот ход.
prospect-wins = выигрыш { at-most }в { moves }
prospect-loses = проигрыш { at-most }в { moves }
prospect-chance = { $number }%
candidate = { $point } ({ $prospect })
candidate-line = затем { $list }
best-for = Лучшие ходы { side-of }: { $list }.
threat-wins = Если не помешать, { side-lower } выиграют { at-most }в { moves }, начав с { $point }.
threat-none = Если не помешать, { side-lower } сыграют { $candidate }.

side-line = Вариант
in-a-line = Вариант. { $step }
also-tried = Здесь ещё пробовали: { $points }.
no-alternative = Других ходов здесь не пробовали.
hidden-lines = +{ $number }
comment-said = Комментарий: { $text }
marks-said = Отметки: { $list }.
band-stones = { $points } у { side-of }
player-name = { side }: { $name }
record-result = Результат в записи: «{ $status }».
record-disagrees = В записи иной результат: «{ $status }».
past-the-result = Запись кончилась до этого хода: «{ $status }». «Ход назад» вернёт к ней.
more-in-analyse = Варианты и комментарии к этой партии — в разделе «Анализ».
main-line = К главной
back-on-main-line = Снова главная линия.
not-in-a-line = Это главная линия.
make-main = Сделать главным
made-main = { $only-goes-on ->
    [yes] Теперь это главная линия.
   *[no] Теперь это главная линия. Прежняя стала вариантом.
}
now-two-players = Теперь это партия вдвоём.
delete-line = Удалить вариант
line-deleted = Вариант удалён. «Ход назад» вернёт его.
change-undone = Отменено.
tree-full = Партия вместе с вариантами вмещает не больше { $number } { $number ->
    [one] хода
   *[other] ходов
}. Удалите какой-нибудь вариант, чтобы освободить место.

set-up = Задать позицию
set-up-heading = Позиция
set-up-cancel = Выйти
set-up-done = Готово
set-up-begun = Расстановка позиции.
set-up-typing = В разделе «Ввести ход» работают и команды «чёрные h8», «белые h8», «убрать h8».
finish-set-up-first = Сначала нажмите «Готово».
set-up-refused = Так нельзя, это уже победа: у { side-of } будет пятёрка на { $points }.
tool-choice = Что поставить в пункт
tool-erase = Убрать
tool-places = Выберите пункты для { side-of } камней.
tool-erases = Выберите камни, которые нужно убрать.
stone-count = Камней у чёрных — { $black-stones }, у белых — { $white-stones }.
erased = Пункт { $point } пуст.
change-side = Передать ход
clear-board = Очистить доску


## The review

review = Разбор
reviewing = Идёт разбор
review-progress = Разбор партии
review-begun = Идёт разбор партии.
review-ready = Разбор готов.
nothing-to-review = Сделайте несколько ходов, и тренер покажет, где в партии был перелом.
findings = Ключевые моменты
no-findings = В этой партии ни один ход не выделяется.
previous-mistake = Пред. ошибка
next-mistake = След. ошибка
no-other-mistake = В этой стороне ошибок больше нет.
finding-title = Ход { $number } · { $severity ->
    [slip] Неточность
   *[mistake] Ошибка
    [losing] Решающая ошибка
}
good-move-title = Ход { $number } · Хороший ход
swing = шансы: было { $before }%, стало { $after }%
finding-said = Ход { $number }, { $severity ->
    [slip] неточность
   *[mistake] ошибка
    [losing] решающая ошибка
} { side-of }; { $swing }.
finding-place = { side } · { $number } из { $total }
finding-so-far = { side } · идёт разбор…
more-actions = Другие действия
show-line = Показать
before-the-line = Позиция перед вариантом.
caption = { $deed ->
    [open-four] Открытая четвёрка: её не остановить.
    [double-four] Вилка 4×4: закрыть можно только один ряд.
    [four-three] Вилка 4×3: закрыть можно только один ряд.
    [double-three] Вилка 3×3: закрыть можно только один ряд.
    [four] Четвёрка. { opponent } должны закрыть.
    [three] Тройка. { opponent } должны закрыть.
    [trap] Четвёрка, а закрыть её — фол.
   *[block] Ряд закрыт.
    [preparation] Тихий ход: он готовит новую угрозу.
    [defence] Попытка защититься.
}
try-another-defence = Выберите точку, чтобы проверить другую защиту.
line-from = Вариант с хода { $number }
chart = У кого был перевес
chart-value = Ход { $number }. { $standing }
standing = { $outlook ->
    [black-wins] У чёрных форсированный выигрыш.
    [white-wins] У белых форсированный выигрыш.
    [draw] Ничья.
    [black-better] Похоже, у чёрных перевес.
    [white-better] Похоже, у белых перевес.
   *[even] Похоже, игра равная.
}
how-sure = Насколько уверен тренер?
how-sure-answer = «Форсированно» значит, что тренер перебрал все защиты и ни одна не спасает. «Держит позицию» значит, что он искал выигрыш на тройках и четвёрках за { moves } и дальше, но не нашёл. «Похоже» — лишь его мнение.
back-to-game = Вернуться к игре
back-in-game = Снова в игре. { $status }.
back-to-review = Вернуться к разбору
back-in-review = Снова в разборе.
go-back-to-play = Чтобы сделать ход, вернитесь к игре.
go-back-first = Сначала вернитесь к игре.
summary-led-throughout = Всю партию перевес, похоже, был у { side-of }.
summary-led = { $count ->
    [0] С { $number }-го хода перевес был у { side-of }.
    [1] На { $number }-м ходу перевес перешёл на сторону { side-of }.
   *[other] Перевес не раз менялся, а с { $number }-го хода остался у { side-of }.
}
summary-open = { $count ->
    [0] Прочного перевеса не было ни у кого.
   *[other] Перевес менялся, и никто его не удержал.
}

summary-five = { side } поставили пятёрку на { $number }-м ходу.
summary-foul = Белые выиграли из-за фола чёрных на { $number }-м ходу: { foul }.
summary-only-fouls = У чёрных остались только фолы: ничья.
summary-draw = Доска заполнилась: ничья.
summary-no-moves = Не сделано ни одного хода.
summary-unfinished = Партия обрывается после хода { $number }, пятёрки нет.
summary-good = Хорош { $number }-й ход { side-of }, { $point }: он { $builds ->
    [yes] дал
   *[no] не дал поставить
} { shape }.


## Lessons

lessons = Уроки
learn-opened = Учёба. Дальше: { $name }. { $why }
up-next-lesson = Дальше · Урок { $number }
up-next = Дальше
advice-game = Партия: { $name }
advice-resume = Ваша партия
why-last-game = Это встретилось в вашей последней партии.
why-games = Это встретилось в { $number } из { $total } последних партий.
why-puzzles = Ошибок в задачах на эту тему: { $number }.
why-due = Позиций из ваших партий на сегодня: { $count }.
why-under-way = Вы остановились на середине.
why-next = Это следующий урок по порядку.
why-placed = Судя по ответам, вам подойдёт эта ступень. После победы будет предложена следующая.
why-studied = Примените то, что отработали.
why-all-done = Все уроки пройдены. Партии покажут, над чем поработать.
ladder = Ступени
ladder-beaten = Пройдена ступень «{ $name }»: { $number } из { $total }.
ladder-none = Уже играете? Пять позиций подскажут соперника.
placement = Подбор ступени
series-place = Позиция { $number } из { $total }
practice-heading = Практика
trend = Ошибок за партию
trend-level = Примерно { $number }, как и раньше.
trend-changed = Сейчас примерно { $after }, раньше было { $before }.
trend-games = Последние { $number } партий
trend-counts = Начиная с самой ранней партии: { $list }.
start-lesson = Начать урок
lessons-done = Пройдено { $number } из { $total }
back-to-learn = Назад к учёбе
lessons-failed = Уроки не загрузились. Проверьте связь и попробуйте снова.
lesson-title = { $topic ->
   *[five] Пять в ряд
    [block-four] Закрываем четвёрку
    [open-three] Открытая тройка
    [broken-three] Тройка с разрывом
    [which-end] Где закрыть тройку
    [double-three] Вилка 3×3
    [four-three] Вилка 4×3
    [fours] Цепочка четвёрок
    [threats] Цепочка троек и четвёрок
    [counter-four] Встречная четвёрка
    [quiet-moves] Тихие ходы
    [first-moves] Первые ходы
    [crossings] Где линии сходятся
    [initiative] Сохраняем инициативу
    [block-and-build] Закрываем и строим
    [early-defence] Защита заранее
    [playing-white] Игра белыми
    [fouls] Фолы в рэндзю
    [foul-traps] Ловля на фол
    [caro] Каро: закрытая пятёрка
}
lesson-suggested = Урок: { $name }
lesson-heading = Урок { $number }
lesson-status = { $name }, { $number } из { $total }
lesson-done = пройден
lesson-right = { $is-advice ->
    [yes] Хороший выбор
   *[no] Отлично
}
lesson-wrong = { $is-advice ->
    [yes] Поищите ещё
   *[no] Не тот ход
}
lesson-good = Хорошо.
go-on-to-win = Ответ { opponent-of } — { $reply }. Выиграйте { at-most }в { moves }.
previous-part = Пред. позиция
next-part = След. позиция
practise = Решать задачи
back-to-puzzle = Вернуться к задаче
back-from-lesson = Вы вернулись с урока. { $status }.
mistakes = Ваши ошибки
mistakes-start = Решить снова
mistakes-due = На сегодня: { $number }
mistakes-none-today = На сегодня всё
mistakes-after-a-game = Появятся после партий
mistakes-see-all = Весь список
mistakes-waiting = Осталось: { $number }
mistakes-not-kept = Пока не сохраняются
mistakes-about = В день даётся около пяти. Каждая возвращается всё реже, пока вы не решите её чисто четыре раза подряд.
mistakes-none = Пока ничего нет. Доиграйте партию или откройте загруженную и укажите, за кого вы играли.
mistakes-kept-with-games = Эти упражнения хранятся только вместе с партиями.
mistake-title = Ваша партия, ход { $number }
mistake-against = Соперник: { $name }, ход { $number }
mistake-played = Вы сыграли { $point }.
mistake-played-against = Вы сыграли { $point } (соперник: { $name }).
mistake-played-turned = Это ваша партия в повёрнутом виде. Вы сыграли { $point }.
mistake-in-the-game = В партии:
mistake-when = { $count ->
    [0] Можно решать.
    [1] Вернётся завтра.
    [one] Вернётся через { $count } день.
    [few] Вернётся через { $count } дня.
   *[many] Вернётся через { $count } дней.
}
mistake-learned = Эту позицию вы освоили.
mistake-dismiss = Убрать
mistake-dismissed = Убрано.
mistake-is-back = Снова в списке.
whose-side = Вы играли за одну из сторон? Её ошибки попадут в «Учёбу».
side-claimed = Ваша сторона: { side }. Ошибки, если они были, попадут в «Учёбу».


## Puzzles and Try again

puzzles = Задачи
loading = Загрузка
puzzles-failed = Задачи не загрузились. Проверьте связь и попробуйте снова.
puzzles-damaged = Файл задач повреждён в строке { $number }.
kind-defence = Найдите защиту
kind-quiet = Выигрыш тихим ходом
puzzle-heading = Задача { $number }
puzzle-heading-under = { $name } { $number }
puzzle-title = Задача { $number } из { $total }{ $daily ->
    [easy] , лёгкая задача дня
    [hard] , трудная задача дня
   *[no] { "" }
}{ $solved ->
    [yes] , решена
   *[no] { "" }
}
todays-puzzle = Задача дня
puzzles-solved = Решено: { $number }
previous-puzzle = Пред. задача
next-puzzle = След. задача
no-previous-puzzle = Перед этой задачей других не было.
easy-of-the-day = Лёгкая задача дня
hard-of-the-day = Трудная задача дня
share-puzzle = Поделиться задачей
puzzle-unknown = Задачи из ссылки здесь нет, вот другая.
puzzle-copied = Вы видели решение, поэтому без зачёта.
puzzles-rise = Следующая будет труднее.
kind-mixed = Вперемешку
puzzle-difficulty = Сложность
puzzle-kind = Вид
puzzle-kind-option = { $name } ({ $number } из { $total })
try-again = Ещё раз
try-move-again = Переиграть ход { $number }
go-on = Дальше
show-solution = Решение
side-to-win = Выиграйте за { side-of }
side-to-defend = Защита { side-of }
checking = Проверка хода
solved = Решено
not-proven = Не доказано
not-that-move = Не тот ход
solution = Решение
wait-for-ruling = Подождите, ваш ход проверяется.
retry-first = Чтобы снова сыграть эту позицию, нажмите «Ещё раз» или «Ход назад».
attempt-taken-back = Ход отменён. { $status }.
nothing-to-step = Здесь нет ходов для просмотра.
refutation-moves = Вариант: { $line }
solution-moves = Решение: { $line }
solution-wins = { $point } выигрывает{ with }.
solution-holds = { $point } держит позицию.
solution-is-better = Лучше { $point }.

task-win = { $count ->
    [1] Ход { side-of }. Поставьте пятёрку.
   *[other] Ход { side-of }. Выиграйте { by } { at-most }в { moves }.
}
task-hold = Ход { side-of }. Не оставьте { opponent-to } форсированного выигрыша.
task-match = Ход { side-of }. Найдите ход получше.
goal-win = { $count ->
    [1] Поставьте пятёрку.
   *[other] Выиграйте { by } { at-most }в { moves }.
}
goal-hold = Не оставьте { opponent-to } форсированного выигрыша.
goal-match = Найдите ход получше.
by = { $attack ->
    [fours] [на четвёрках](fours)
    [any] форсированно
   *[threats] [на четвёрках и тройках](threats)
}

ruling-illegal = Так сыграть нельзя: { $reason }.
ruling-five = { $attempt } даёт пять в ряд.
ruling-foul = Ход { $attempt } [запрещён](fouls): это { foul }. Чёрным нужно избегать [фолов](fouls).
ruling-forbidden-block = { $attempt } выигрывает [ловлей на фол](fouls): ответ чёрных { $block } — это { foul }.
ruling-draws = { $attempt } даёт лишь ничью.
ruling-wins = { $slower ->
    [yes] { $attempt } тоже выигрывает, но можно было быстрее.
   *[no] { $attempt } выигрывает форсированно.
}
ruling-triumphs = { $attempt } выигрывает форсированно { at-most }в { moves }.
ruling-as-good = Похоже, { $attempt } не хуже любого другого хода.
ruling-loses = { $attempt } проигрывает форсированно: { opponent-lower } побеждают { at-most }в { moves }.
ruling-misses-win = { $attempt } упускает выигрыш { at-most }в { moves }.
ruling-looks-worse = Похоже, { $attempt } { $looks-lost ->
    [yes] проигрывает
   *[no] — слабый ход
}.
ruling-answered = Ответ { opponent-of } — { $reply }.
ruling-idle = { $attempt } ничего не делает.
ruling-idle-loses = { $attempt } ничего не делает и проигрывает.
ruling-all-lose = Здесь проигрывает всё.
ruling-escapes = Не { $attempt }: после ответа { opponent-of } { $reply } форсированный выигрыш не найден.
ruling-gains-time = { $attempt } даёт [четвёрку](block-four), { opponent-lower } закрывают на { $reply }. Это лишь выигрыш темпа: теперь найдите защиту.
ruling-holds = { $attempt } держит позицию: форсированный выигрыш { opponent-of } не найден.
ruling-resists = { $attempt } лишь затягивает партию: похоже, она всё же проиграна.
ruling-looks-won = Похоже, { $attempt } тоже выигрывает, но это не доказано.
ruling-win-unproven = Не доказано: поиск не успел выяснить, выигрывает ли { $attempt }.
ruling-hold-unproven = Не доказано: поиск не успел выяснить, держит ли позицию { $attempt }.
cause-makes = Он даёт { shape }{ crossing }.
cause-takes = Он не даёт { opponent-to } поставить здесь { shape }.
cause-unblocked = { $threat ->
    [broken-three] [Тройка с разрывом](broken-three)
    [open-three] [Тройка](open-three)
   *[other] [Четвёрка](block-four)
} { opponent-of } осталась незакрытой.
cause-wrong-block = [Закрыто не там](which-end): { opponent-lower } ставят { shape } на { $point }.
cause-leaves = { opponent } ставят { shape } на { $point }{ crossing }.
cause-initiative = Инициатива отдана: { opponent-lower } первыми ставят { shape } на { $point }.
cause-chain = { opponent } начинают с { $first } и ставят { shape } на { $point }.
cause-trap = Это [ловля на фол](fouls): белые ставят четвёрку на { $point }, а ответ { $block } — { foul }.
cause-spent = { $is-a-four ->
    [yes] Четвёрка
   *[no] Тройка
} потрачена зря: { opponent-lower } закрывают на { $point }{ $builds ->
    [yes] { " " }и ставят { shape }
   *[no] { "" }
}.
cause-missed = { $point } дал бы { shape }{ crossing }.
cause-missed-chain = Атака с { $first } дала бы { shape } на { $point }.
cause-apart = Он стоит в стороне от всех камней, а { $best } — [рядом](first-moves) с камнем { opponent-of } { $point }.
cause-lines = Сравните с { $best }.
crossing = { $kind ->
    [two-open-twos] { "" }
   *[other] { $is-a-crossing ->
        [yes] , где сходятся два ряда
       *[no] { "" }
    }
}


annotate = Комментировать
annotate-about = Напишите комментарий к ходу и выберите, что ставить на доску.
back-to-analysis = К анализу
comment = Комментарий
pen = Что ставить
pen-move = ход
pen-label = надпись
pen-text = Текст надписи; без него — буквы с A
sign-removed = метка снята
details = Игроки и результат
details-event = Турнир
details-date = Дата
details-result = Результат
details-no-result = Как на доске
line-up = Вариант выше
line-down = Вариант ниже
line-moved = Вариант перемещён.
line-not-moved = С той стороны нет другого варианта.
edit-set-up = Изменить начальную позицию
set-up-changed = Позиция изменена. { $count ->
    [0] Все ходы сохранены.
   *[other] Удалено невозможных ходов: { $count }.
}
study = Разбор или задача по ссылке
study-link = Разбор
study-about = Все варианты, комментарии и метки. Откроется на этом ходе.
study-too-long = Разбор слишком длинный для ссылки. Отправьте его файлом.
problem = Задача
problem-about = Только эта позиция. Получатель ходит, а тренер оценивает.
problem-loading = Задача готовится…
embed = Код для сайта
embed-copied = Код скопирован. Вставьте его в HTML своего сайта.
embed-not-copied = Браузер не дал скопировать. Код: { $text }
publish-failed = Сейчас не получается. Проверьте соединение и попробуйте снова.
paper = Диаграмма и печать
diagram = Диаграмма
diagram-numbers = Номера
diagram-no-numbers = Без номеров
diagram-from = С хода { $number }
diagram-cropped = Обрезать по камням
diagram-plain = Чёрно-белая
save-as = Сохранить { $name }
print-game = Печать партии
print-worksheet = Печать задач ({ $number })
worksheet = Лист задач
worksheet-answers = Ответы
worksheet-about = На лист можно добавить задачи или позиции из анализа.
worksheet-toggle = { $is-on-it ->
    [yes] Убрать с листа
   *[no] На лист задач
}
worksheet-added = Это задача { $number } на листе.
worksheet-answer = Ответ: { $points }.
worksheet-no-answer = Сначала сыграйте ответ и вернитесь сюда: ответом станут следующие ходы.
worksheet-removed = Убрано с листа.
worksheet-full = На листе не больше { $number } задач.
worksheet-clear = Очистить лист
worksheet-cleared = Лист пуст.
