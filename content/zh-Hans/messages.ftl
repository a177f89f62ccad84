language = zh-Hans
language-name = 简体中文
language-choice = 语言
language-offer = 阅读简体中文版
page-translated = 本页由 AI 模型译自英文，未经母语者校对。
language-not-changed = 语言没有切换：浏览器的存储空间被禁用或已满，切换会丢失你的对局。


## Phrases. Other messages include these and lend them their arguments, so a language may have
## more or fewer. $side is black or white.

side = { $side ->
    [black] 黑棋
   *[white] 白棋
}
opponent = { $side ->
    [black] 白棋
   *[white] 黑棋
}
colour = { $side ->
    [black] 黑
   *[white] 白
}
# 步 counts the moves to a win; a game's own moves are counted in 手.
moves = { $count } 步
at-most = { $count ->
    [1] { "" }
    [2] { "" }
    [3] { "" }
    [4] { "" }
   *[other] 最多{ " " }
}


## Lists. $first may itself be a list.

join-sentences = { $first }{ $next }
join-comma = { $first }、{ $next }
join-clauses = { $first }，{ $next }
join-semicolon = { $first }；{ $next }
join-and = { $first } 和 { $next }
join-or = { $first } 或 { $next }
full-stop = { $clause }。


## The page around the game

page-title = 五子棋：在线下棋、学棋
page-description = 和电脑或朋友下五子棋。在浏览器中运行，不上传任何内容，支持鼠标、触屏、键盘和读屏软件。
page-preview = 一张安静的棋盘，和电脑下，或和朋友下。不上传任何内容。
page-picture = 木棋盘上的黑白棋子
site-name = 五子棋
site-tagline = 连成五子就赢。
site-promise = 在浏览器中运行，不上传任何内容。
page-footer = 无需账号，没有广告，没有跟踪。自由软件，采用 MIT 或 Apache 2.0 许可证。
still-loading = 加载中…
page-no-script = 游戏需要 JavaScript，但它已被关闭。请开启后刷新页面。
page-no-wasm = 游戏无法启动：它需要 WebAssembly，但这个浏览器不支持或已将其关闭。
page-no-program = 游戏无法启动：程序未能加载。请检查网络后刷新，或换用较新的浏览器。
page-slow = 游戏加载得很慢。
page-load-again = 重新加载
page-crashed = 抱歉，页面出错，游戏已停止。
page-reopen = 重新打开对局
app-description = 和电脑或朋友下五子棋。
diagram-stones = { side }在 { $points }。
diagram-rings = 圆圈在 { $points }。


## The board. A cell's name is its point and content, then its marks, with commas between.

board = 五子棋棋盘
board-row = 第 { $number } 行
board-edge = 已到最{ $edge ->
    [top] 上
    [bottom] 下
    [left] 左
   *[right] 右
}边。
cell-empty = { $point }，空位
cell-stone = { $point }，{ colour }子
mark-last-move = 最后一手
mark-winning = 获胜连线
mark-number = 第 { $number } 手
mark-hint = 提示
mark-named = 已标记
mark-band = 在标出的连线上
mark-label = 标注 { $text }
mark-symbol = { $symbol ->
    [triangle] 三角
    [square] 方块
    [circle] 圆圈
   *[cross] 叉号
}
mark-unconfirmed = 已选中
mark-branch = 此处有分支
mark-allowed = 在可落子范围内
mark-offered = 打点
mark-candidate = { $is-threat ->
    [yes] 威胁
   *[no] { $count ->
        [1] 最佳着法
        [2] 第二选择
       *[3] 第三选择
    }
}，{ $prospect }
mark-forbidden = 黑棋的{ $foul ->
    [overline] 长连
    [double-four] 四四
   *[double-three] 三三
}禁手点
mark-foul = 禁手的一部分
mark-five = { side }下这里成五
mark-open-four = { side }下这里成活四
fit-board = 显示全盘


## The status. Other messages take it as $status, so it has no full stop.

side-name = { side }
side-wins = { side }获胜
side-wins-by = { $means ->
    [resignation] { side }胜，对方认输
    [time] { side }胜，对方超时
    [forfeit] { side }胜，对方被判负
   *[unsaid] { side }获胜
}
draw = 和棋
result-disputed = { $status }（与棋谱不符）
side-to-play = 轮到{ side }
your-move = 轮到你了
you-win = 你赢了
you-lost = 你输了
computer-thinking = 电脑正在思考
looking-back = 第 { $number } 手，共 { $total } 手
last-move = 最后一手：{ $point }
last-move-none = 最后一手：无


## Rules and starts

rule-name = { $rule ->
    [standard] 长连不赢
    [renju] 有禁手
    [caro] 越式
   *[freestyle] 无禁手
}
rule-choice = 规则
rule-about = { $rule ->
    [standard] 连成六子不算赢
    [renju] 黑棋有禁手
    [caro] 两端被堵的五连不算赢
   *[freestyle] 连成五子或更多就赢
}
rule-named = 规则：{ $name }。
use-rule = 改用{ $name }
rule-changed = { $is-whole ->
    [yes] 本局已改用“{ $name }”规则。
   *[no] 本局已改用“{ $name }”规则。有一条分支不符合该规则，所以分支没有保留。
}{ $status }。
rule-does-not-fit = 按“{ $name }”规则，那一局早该结束了，所以已另开新局。选“恢复上一局”可以找回。
analyse-under = 分析：{ $name }

foul = { $foul ->
    [overline] [长连禁手](fouls)
    [double-four] [四四禁手](fouls)
   *[double-three] [三三禁手](fouls)
}
from-to = { $first } 到 { $last }
forbidden = { $point } 不能下，会形成{ foul }：{ $list }。
forbidden-points = 黑棋的禁手点：{ $points }。
overline-wins-nothing = 本局连成六子或更多不算赢。
closed-five-wins-nothing = 这条五连两端都被堵住，不算赢。
lost-by-foul = 黑棋的 { $point } 是{ foul }。

start-choice = 开局
size-choice = 棋盘
head-start-choice = 让子
head-start-about = { $is-alone ->
    [yes] 你先多放几子
   *[no] 黑棋先多放几子
}
start-name = { $system ->
   *[empty] 空棋盘
    [even] 平衡开局
    [swap2] Swap2
    [soosyrv-8] 索索夫-8
    [taraguchi-10] 塔拉山口-10
}
start-about = { $system ->
   *[empty] 不预先摆子
    [even] 先摆几子，双方公平
    [swap2] 一方摆开局，另一方选颜色
    [soosyrv-8] 有禁手：最多八个打点
    [taraguchi-10] 有禁手：每手之后可交换
}
dealing = 正在摆开局
opening-dealt = 开局：{ $list }。
opening-failed = 电脑暂时无法摆开局，本局改为普通对局。
opener-choice = 谁摆开局
opener = { $computer-opens ->
    [yes] 电脑摆开局
   *[no] 你摆开局
}
swap-openers = 换另一方摆开局
swap2-place = { $is-alone ->
    [yes] { $seat ->
        [first] 请摆三颗棋子，然后由电脑选颜色。
       *[second] 请再摆两颗棋子，然后由电脑选颜色。
    }
   *[no] { $seat ->
        [first] 玩家一：摆三颗棋子，然后由对方选颜色。
       *[second] 玩家二：再摆两颗棋子，然后由玩家一选颜色。
    }
}
swap2-choose = { $is-alone ->
    [yes] { $seat ->
        [first] 你可以执黑，也可以执白并接着落子。
       *[second] 选一种颜色，或加两子后让电脑选。
    }
   *[no] { $seat ->
        [first] 玩家一：可以执黑，也可以执白并接着落子。
       *[second] 玩家二：选一种颜色（接着轮到白棋），或加两子后让玩家一选。
    }
}
choose-colour = 请选颜色
take = 执{ colour }
add-two = 加两子
swap2-computer-takes = 电脑选择执{ colour }。
swap2-computer-adds = 电脑加了两子：{ $list }。
swap2-you-have = 你执{ side }，电脑执{ opponent }。
swap2-place-for-a-friend = { $seat ->
    [first] 请摆三颗棋子，然后由朋友选颜色。
   *[second] 请再摆两颗棋子，然后由朋友选颜色。
}
swap2-choose-with-a-friend = { $seat ->
    [first] 选黑棋，或者选白棋并下下一手。
   *[second] 选一种颜色，或者再摆两颗，让朋友来选。
}
swap2-first-has = 玩家一执{ side }，玩家二执{ opponent }。
swap2-failed = 电脑暂时无法判断局面，所以选择执白。
hint-after-swap2 = 选好颜色后才有提示。
seat-does = { $seat ->
    [first] 玩家一
   *[second] 玩家二
}：{ $task }
opening-place = 请{ $count ->
    [1] 在天元 H8
    [15] 在任意位置
   *[other] 在中央 { $count }×{ $count } 内
}为{ side }落子。
opening-too-far = 这一手必须下在{ $count ->
    [1] 天元 H8
   *[other] 中央 { $count }×{ $count } 内
}。
opening-swap = 请选颜色。下一手由{ side }下。
opening-swap-before-offers = 请选颜色。之后黑棋提供 { $count } 个打点。
opening-swap-or-ten = 请选颜色，或继续执黑并提供十个打点。
opening-declare = 黑棋须提供几个打点？
opening-offer = 请摆出黑棋的打点，还差 { $number } 个。
opening-keep = 为黑棋留一个：{ $points }。
choose-number = 请选打点数
fifth-move = 第五手
offer-ten = 十打
fifth-offered = 已提供 { $point }。
fifth-offered-already = { $point } 已是打点，可用悔棋收回。
fifth-symmetrical = { $point } 与 { $twin } 对称：旋转或翻转后是同一局面。
fifth-not-offered = { $point } 不是打点，请从标出的点中留一个。
opening-name = { $name }（{ $is-direct ->
    [yes] 直
   *[no] 斜
}{ $number }）
opening-names = 寒星|溪月|疏星|花月|残月|雨月|金星|松月|丘月|新月|瑞星|山月|游星|长星|峡月|恒星|水月|流星|云月|浦月|岚月|银月|明星|斜月|名月|彗星

set-up-won = 这个局面已分胜负：{ side }在 { $points } 连成了五子。
set-up-no-move = 这个局面已经无处可下。


## Playing

tabs = 栏目
tab-play = 对弈
tab-learn = 学习
tab-analyse = 分析
menu = 菜单
close = 关闭
how-to-play = 玩法
first-move = 连成五子就赢。选一个点落子吧。
caro-offer = { "" }

opponent-choice = 对手
play-computer = 人机对弈
two-players = 双人对弈
mode-note = 切换模式会开始新的一局。
mode-note-short = 会开始新对局
level-beginner = 入门
level-casual = 休闲
level-club = 进阶
level-expert = 高手
level-master = 大师
step-name = { $name } { $number }
level-about = { $level ->
    [beginner] 会漏看威胁
   *[casual] 轻松下一局
    [club] 会算后几步
    [expert] 专抓失误
    [master] 全力以赴
}
step-of = 第 { $number }/{ $total } 级
steps-beaten = 已通过 { $number }/{ $total } 级
steps-note = 不用让子、提示、悔棋、分析和“标出威胁”赢一局，就算通过这一级。
step-beaten = { $name }，已通过
start-against = 开始挑战“{ $name }”
start-game = 开始对局
keep-game = 更改并继续本局
more = 更多
try-step = 试试{ $name }
step-offered = 接下来可以试试“{ $name }”。
new-game-against = 新的一局，对手是“{ $name }”。
undo = 悔棋
redo = 重做
hint = 提示
new-game = 新对局
play-again = 再来一局
swap-colours = 交换黑白
restore-previous = 恢复上一局

move-by = { side } { $point }
played = { side } { $point }。
pass = 停一手
side-passes = { side }停一手。
illegal-taken = { $point } 已有棋子
illegal-game-over = 对局已结束
illegal-pass = 只有“有禁手”规则可以停一手
point-chosen = 已选中 { $point }。再选一次即可落子。
wait-for-computer = 请稍等，电脑正在思考。
game-is-over = 对局已结束。{ $status }。
cannot-play-earlier = 这是之前的局面。选“悔棋”可回到最后一手。想从这个局面接着下，请选“从这里接着下”。
took-back = 已撤回 { $points }。{ $status }。
nothing-to-undo = 没有可以撤回的棋。
put-back = 已放回 { $points }。{ $status }。
nothing-to-redo = 没有可以重做的棋。
new-game-begun = 新的一局。
new-game-as = 新的一局。你执{ colour }。
previous-restored = 已恢复上一局。{ $status }。
back-at-latest = 已回到最后一手。{ $status }。
level-failed = “{ $name }”暂时无法使用，这一手由“休闲”代下。
coach-failed = 教练暂时无法使用。请检查网络后重试。
reload = 保留对局并刷新

result-won = 你用 { moves }战胜了“{ $name }”。
result-lost = 下得不错。复盘可以看到转折点，还能再试一次。
result-five = 连成{ $length ->
    [five] 五子
   *[more] 六子以上
}，共下了 { $count } 颗{ colour }子。
result-draw = { $is-full ->
    [yes] 棋盘已满，双方都没有连成五子。
   *[no] 剩下的点都是黑棋的禁手点。
}
result-passes = 双方都停了一手。
score = 比分：黑棋 { $black-wins }，白棋 { $white-wins }。

link-your-move = { $count ->
    [0] 已载入局面。
   *[other] 已载入对局，共 { $count } 手。
}轮到你了，你执{ colour }。
link-send-back = 现在把这一手发给朋友吧。
send-move = 发送这手
link-copied-to-send = 链接已复制。粘贴到消息里发给朋友吧。
send-again = 再次发送
where-choice = 怎样对弈
where-about = { $by-link ->
    [yes] 每一手用链接发送
   *[no] 在这里轮流下
}
on-this-device = 在本设备上
by-link = 通过链接
your-name = 你的名字（可不填，会写在链接里）
link-ready = 待发送
link-sent = 已发送
link-await-reply = 朋友的下一手会用链接发来。
link-against = 你执{ colour }，对手是 { $name }。
link-play-and-send = 你执{ colour }。下一手，然后发送。
link-is-older = 这是旧链接：这局棋已有更新的局面。
link-to-latest = 去看看
link-differs = 这个链接与你原有的着法不同。原有着法已保留为分支。
wait-for-friend = 现在轮到朋友。


## Hints. $side is the one that asks. An idea never names the point.

hint-looking = 正在寻找提示。
hint-press-again = 再按一次“提示”看位置。
hint-point = 下在 { $point }。
hint-elsewhere = 提示只用于你自己的对局。

hint-five = { side }可以走出{ along }[五连](five)。
hint-win = { side }走出{ formation }就能赢。
hint-long-win = { side } { at-most }{ moves }必胜，先走出{ formation }。
hint-chain = { side } { at-most }{ moves }取胜{ with }。先走出{ formation }。
hint-block-and-win = { side }要先挡[冲四](block-four)，之后仍然必胜：一共 { at-most }{ moves }。
hint-block = { opponent }就要走出{ along }[五连](five)，{ side }[必须挡住](block-four)。
hint-block-loses = 即使挡住，{ opponent }也必胜。
hint-threat = { opponent }就要走出{ formation }。
hint-long-threat = { opponent }有必胜的威胁，从{ formation }开始。
hint-lost = 怎么防都必败，但有一手撑得最久。
hint-looks-lost = 看起来怎么防都会输，有一手也许撑得更久。
hint-gain-time = 看起来最好[用冲四争取时间](block-four)。
hint-stop = { side }得防住。
hint-no-threat-yet = { side }这一手要小心。
hint-first-move = 看起来最好从四面都有[连线空间](first-moves)的地方开始。
hint-build = 看起来最好走出{ formation }。
hint-spoil = 看起来最好阻止{ opponent }走出{ formation }。
hint-new-line = 看起来最好[另起一条线](quiet-moves)。
hint-forbidden-block = 白棋可以[抓禁手](fouls)取胜：白棋[就要成五](block-four)，黑棋一挡就是{ foul }。

coach-forbidden-block = 最后靠[抓禁手](fouls)取胜：黑棋挡[冲四](block-four)的唯一一点是{ foul }。
coach-avoid-fouls = 黑棋要[避开禁手](fouls)：有 { $count } 个[禁手点](fouls)。

formation = { $kind ->
    [five] { along }[五连](five)
    [open-four] { along }[活四](open-three)
    [four] { along }[冲四](block-four)
    [broken-three] { along }[跳三](broken-three)
    [open-three] { along }[活三](open-three)
    [three] { along }[眠三](open-three)
    [open-two] { along }[活二](quiet-moves)
    [two] { along }[眠二](quiet-moves)
   *[stone] { along }一手棋
    [double-four] [双四](four-three)
    [four-three] [四三](four-three)
    [double-three] [双活三](double-three)
    [two-open-twos] [双活二](quiet-moves)
}
shape = { $kind ->
    [five] [五连](five)
    [open-four] [活四](open-three)
    [four] [冲四](block-four)
    [broken-three] [跳三](broken-three)
    [open-three] [活三](open-three)
    [three] [眠三](open-three)
    [open-two] [活二](quiet-moves)
    [two] [眠二](quiet-moves)
   *[stone] 一手棋
    [double-four] [双四](four-three)
    [four-three] [四三](four-three)
    [double-three] [双活三](double-three)
    [two-open-twos] [双活二](quiet-moves)
}
# A clause of its own, so that 四 or 三 never runs into a number of moves.
with = { $tactic ->
    [open-four] ，靠的是[活四](open-three)
    [double-four] ，靠的是[双四](four-three)
    [four-three] ，靠的是[四三](four-three)
    [double-three] ，靠的是[双活三](double-three)
    [fours] ，靠的是[连续冲四](fours)
    [threats] ，靠的是[连续活三冲四](threats)
    [quiet] ，其中有[做棋](quiet-moves)
   *[other] { "" }
}
along = { $direction ->
    [row] 横线上的
    [column] 竖线上的
   *[other] 斜线上的
}


## Moves and sharing

move-list = 棋谱
move-entry = { $number }. { $point }
move-entry-spoken = 第 { $number } 手，{ $point }，{ colour }子
move-entry-with-others = { $entry }，另有 { $count } 种下法
no-moves = 还没有落子。
step-first = 开头
step-previous = 上一手
step-next = 下一手
step-last = 最新
empty-board = 空棋盘。
starting-position = 摆好的初始局面。
stepped-to = 第 { $number } 手，共 { $total } 手：{ $played }
play-from-here = 从这里接着下
play-computer-from-here = 从这里和电脑下
already-latest = 已经是最后一手了。
playing-from-here = 从这里接着下。{ $status }。
over-here = 对局到这里已经结束。请先往回退。
playing-computer-as = 你执{ colour }，对手是电脑。{ $status }。

share-and-export = 分享与导出
share = 分享链接
share-position = 分享这个局面
share-earlier = 分享第 { $number } 手
link-copied = 链接已复制。
earlier-link-copied = 第 { $number } 手的链接已复制。
link-holds-moves = 链接只包含着法。SGF 还能保留对局者和结果。
link-not-copied = 浏览器不允许复制。链接是 { $link }
save-picture = 保存图片
export-text = 导出文本
export-sgf = 导出 SGF
export-psq = 导出 PSQ
nothing-to-export = 还没有可以导出的棋谱。
saving-file = 正在保存 { $name }。
only-the-main-line = 文件只包含主线。SGF 还能保留分支、注释、标记、姓名和结果。
only-side-lines = 主线上没有着法，而分支只有 SGF 能保存。
psq-cannot-hold-set-up = PSQ 无法保存自摆局面。请导出为文本或 SGF。
psq-cannot-hold-pass = PSQ 无法保存停一手。请导出为文本或 SGF。
file-not-saved = 浏览器未能保存 { $name }。

import = 导入
import-record = 棋谱
import-example = h8 i9 g7，或 SGF、PSQ
import-load = 载入
import-file = 也可以选择文件，或把文件拖到页面上
one-file-only = 没有载入任何内容。请一次只拖入一个文件。
file-unreadable = 无法读取这个文件。
link-unplayable = 这个链接里没有可以下的对局。{ $reason }
position-loaded = 已载入局面。{ $status }。
import-reading = 正在读取棋谱…
import-progress = 正在读取棋谱… { $number }%
code-page = gbk
import-failed = 没有载入任何内容，因为读取棋谱的功能暂时无法使用。请检查网络后重试。
game-loaded = 已载入对局，共 { $count } 手。{ $status }。
library-loaded = 已载入棋库，共 { $count } 手。
collection-imported = 已导入 { games }。{ $opens-first ->
    [yes] 第一局已摆在棋盘上，如有其他对局，请看“我的对局”。
   *[no] 请看“我的对局”。
}
collection-repeats = 另有 { games }重复，未再添加。
collection-pasted = 粘贴的对局
games = { $count } 局

my-games = 我的对局
games-none = 还没有。下出第一手，对局就会列在这里。
games-found = { $count ->
    [0] 没有符合的对局。
   *[other] 共 { games }。
}
games-find = 按名称查找
games-group = 棋谱集
games-own = 我自己的对局
games-result = 结果
games-any = 全部
games-more = 显示更多
games-you-won = { $won ->
    [yes] 赢了
   *[no] 输了
}
games-side-won = { side }胜
games-unfinished = 未下完
games-computer = 电脑
games-damaged = 已损坏的对局
games-export = 原样导出
games-opened = 已打开对局：{ $name }。{ $status }。
games-rename = 重命名
games-title = 对局名称
games-save-title = 保存
games-renamed = 已重命名。
games-delete-group = 删除这个棋谱集
games-deleted = 已删除 { games }。
games-set-up = 自摆局面
games-loaded = 载入的对局
games-length = { $count } 手
games-delete = 删除
games-button = { $label }：{ $summary }
games-put-back = 放回列表
games-are-back = { games }已放回列表。
export-all = 导出全部对局
keep-games = 保留我的对局
keep-about = { $is-on ->
    [yes] 对局保存在这个浏览器里，不会上传。
   *[no] 未开启时，关闭或刷新页面，对局就会消失。
}
keep-offer = 要把对局保留在本设备上吗？
keep-yes = 保留
keep-no = 暂不
keep-turned-on = 从现在起，对局会保留在本设备上。
keep-turned-off = 关闭或刷新页面后，{ games }将会消失。
unsaved = 未能保存。
unsaved-about = 最近的改动未能保存：浏览器的存储空间被禁用或已满。备份里会包含它们。
save-damaged = 本设备上的存档有一部分已损坏。其余内容都在，损坏的部分可在“我的对局”中导出。
backup-save = 保存备份
backup-restore = 恢复备份
backup-restored = 备份已恢复，包括设置和进度。新增 { games }。
backup-damaged = 有 { games }已损坏，列表中已标明。
backup-cut-short = 文件不完整，最近的对局可能缺失。
backup-newer = 未能恢复：这份备份来自本页的更新版本。请刷新后再试。


## Records. $quote is a piece of the record, in the marks of `quotation`.

quotation = “{ $text }”
quotation-cut = “{ $text }……”
record-too-large = 棋谱超过了 { $number } MB。
record-not-text = 这个文件不是 UTF-8 文本。请另存为局面文本、SGF 或 PSQ。
record-encoding = 棋谱中有姓名或注释不是 UTF-8 编码。请把文件另存为 UTF-8。
record-unknown = 棋谱中没有能识别的着法。请使用 h8 i9 这样的局面文本，或 SGF、PSQ。
record-other-game = 从{ $quote }来看，这不是五子棋的棋谱。
record-no-moves = 棋谱中没有着法。
record-size = 棋谱用的是 { $width }×{ $height } 棋盘。这里支持 9×9 到 20×20 的正方形棋盘，连珠只用 15×15。
record-size-assumed = 棋谱没有写明棋盘大小，所以用了 { $number }×{ $number } 棋盘。
record-size-unreadable = 无法识别棋谱的棋盘大小{ $quote }。
record-set-up-won = 摆出的局面已分胜负：{ side }从 { $point } 起连成了五子。
record-set-up-unreadable = 摆出的局面在{ $quote }处无法识别。
record-set-up-twice = 摆出的局面中，{ $point } 上既有黑子又有白子。
record-set-up-late = 局面在第 { $number } 手之后被改动了。只能在开始时摆子。
record-other-start = 它的初始局面与主线不同。
record-not-a-point = 第 { $number } 手{ $quote }不是坐标。
record-off-board = 第 { $number } 手{ $quote }超出了棋盘。
record-taken = 第 { $number } 手 { $point } 下在了已有棋子的点上。
record-after-draw = 第 { $number } 手 { $point } 下在和棋之后。
record-after-five = 第 { $number } 手 { $point } 下在连成五子之后。
record-after-foul = 第 { $number } 手 { $point } 下在黑棋因禁手告负之后。
record-out-of-turn = 第 { $number } 手是{ side }下的，但应该轮到{ opponent }。
record-pass = 第 { $number } 手是停一手，只有“有禁手”规则才允许。
record-damaged = 棋谱第 { $number } 行的{ $quote }处已损坏。
record-cut-short = 棋谱不完整：有一个括号没有闭合。
record-last-move-cut-short = 棋谱的最后一手不完整。
record-moves-missing = 文件不完整：{ $total } 手中只有 { $number } 手。
record-too-many-moves = 一局棋连同分支最多只能有 { $number } 手。
record-many-games = 棋谱中有 { $count } 局，已载入第一局。
record-past-six = { $count ->
    [1] 连成六子后对局仍在继续，棋谱又未注明规则，所以已按“长连不赢”规则载入。
   *[other] 有 { $count } 局在连成六子后仍在继续，又未注明规则，所以已按“长连不赢”规则载入。
}
record-past-closed-five = 两端被堵的五连之后还有着法，所以按越式规则载入。
record-unknown-rule = 这里不支持棋谱的规则{ $quote }。
record-other-winner = 棋谱没有写明规则；按“{ $name }”规则是{ side }获胜。
record-no-other-winner = 棋谱没有写明规则；按“{ $name }”规则还没有分出胜负。
record-garbled-words = 部分姓名或注释不是 UTF-8 编码，未能完整读取。
record-code-page = 文件未注明编码：若注释显示乱码，请切换到注释所用的语言再打开。
record-library-cut-short = 棋库不完整：文件在一条分支的中途结束。
record-study-damaged = 研究链接不完整或已损坏。请对方重发，或改发文件。
record-too-many-words = 已略去部分注释：一局棋的注释最多 16 MB。
record-stray-text = 已略去对局以外的文字。
record-comments = 已略去注释。
record-link-shortened = 链接以省略号结尾，后面的着法可能有缺失。
record-too-many-games = 棋谱共有 { $total } 局，只读取了前 { $number } 局。
record-last-move-left-out = 最后一手不合规则，已略去。{ $reason }
record-game-left-out = 已略去第 { $number } 局。{ $reason }
record-variation-left-out = 第 { $number } 局的一条分支已略去一部分。{ $reason }
record-more-left-out = 另有 { $count } 个对局或分支已略去。


## Typing, and asking about the position

type-a-move = 输入着法
type-a-move-about = 例如 H8
entry = 着法或命令
entry-submit = 确定
entry-note = 输入坐标（如 h8）或下面的命令；输入“连线 h8”这样的命令，可读出经过任意一点的线。
keys-note = 按键在棋盘上有效。
entry-unknown = 这不是着法或命令：{ $reason }。输入“帮助”可查看命令。
command-elsewhere = 这个命令在这里无效。输入“帮助”可查看能用的命令。
entry-off-board = 超出棋盘了：{ $reason }。
column-keys = abcdefghijklmnopqrst
point-form = 坐标由字母和数字组成，如 H8
point-column = 列号从 A 到 { $text }
point-row = 行号从 1 到 { $number }
key-list = 按键与命令
key-with-shift = Shift+{ $key }
key-help = { $meaning }：按 { $key }，或输入“{ $word }”。

word-last = 重复
meaning-last = 重读最后一手
word-jump = 跳转
meaning-jump = 跳到最后一手
word-next-black = 找黑子
meaning-next-black = 跳到下一颗黑子
word-next-white = 找白子
meaning-next-white = 跳到下一颗白子
word-black = 黑子
meaning-black = 列出所有黑子
word-white = 白子
meaning-white = 列出所有白子
word-lines = 连线
meaning-lines = 读出经过光标的各条线
word-threats = 威胁
meaning-threats = 汇总威胁
word-hint = 提示
meaning-hint = 提示
word-undo = 悔棋
meaning-undo = 悔棋
word-redo = 重做
meaning-redo = 重做
word-previous = 上一手
meaning-previous = 显示上一手
word-next = 下一手
meaning-next = 显示下一手
word-help = 帮助
meaning-help = 列出按键
word-best = 最佳
meaning-best = 读出最佳着法
word-deeper = 加深
meaning-deeper = 多想一会儿
word-pass = 停一手
meaning-pass = 读出放任不管时对手会下哪里
word-why = 为什么
meaning-why = 问光标处为什么不行
word-other = 下一种
meaning-other = 显示这一手试过的下一种下法
word-other-back = 上一种
meaning-other-back = 显示这一手试过的上一种下法
word-game = 主线
meaning-game = 回到主线
word-make-main = 设为主线
meaning-make-main = 把这条分支设为主线
word-delete = 删除
meaning-delete = 删除这条分支
word-set-up = 摆棋
meaning-set-up = 摆一个局面
word-black-stones = 摆黑子
meaning-black-stones = 摆放黑子
word-white-stones = 摆白子
meaning-white-stones = 摆放白子
word-erase = 擦除
meaning-erase = 擦除棋子
word-side = 换边
meaning-side = 改由另一方先下
word-clear = 清空
meaning-clear = 清空棋盘
word-take-black = 执黑
word-take-white = 执白
word-add-two = 加两子
word-offer-ten = 十打
word-annotate = 注释
word-done = 完成
meaning-done = 完成摆棋

no-stones = { side }还没有棋子。
stones = { side }有 { $count } 颗棋子：{ $points }。
lines-through = 经过 { $point } 的线。
reading = { $direction ->
    [row] 第 { $number } 行
    [column] { $letter } 列
    [falling] 下斜线
   *[rising] 上斜线
}：{ $groups }
reading-empty = 没有棋子
reading-stone = 一颗{ colour }子，{ $point }
reading-stones = { $count ->
    [2] 两颗
   *[other] { $count } 颗
}{ colour }子，{ $first } 到 { $last }
reading-gaps = 空档在 { $points }
reading-closed = 两端都被挡住
reading-open-at = 只有 { $point } 一端空着
reading-open = 两端都空着
no-threats = 没有冲四、活四或活三。
threat-name = { threat }
threat-from-to = { side }有{ threat }，{ $first } 到 { $last }：下在 { $points } 可{ threatened }
threat-anywhere = { side }有{ threat }：下在 { $points } 可{ threatened }
threat = { $threat ->
    [open-four] 活四
    [four] 冲四
    [broken-three] 跳三
   *[open-three] 活三
}
threatened = { $threat ->
    [broken-three] 成活四
    [open-three] 成活四
   *[other] 成五
}


## Settings

settings = 设置
colour-choice = 你的颜色
colour-about = 黑棋先下
confirm-moves = 落子确认
move-numbers = 显示手数
show-threats = 标出威胁
sound = 音效
x-and-o = 方格纸上的 X 和 O
x-and-o-names = 黑白=黑白,白白=白白,白送=白送,黑棋=X方,白棋=O方,黑=X,白=O,颜色=一方,一种颜色=一方,你的颜色=你执哪方
erase-everything = 清除全部数据
erase-about = 设置和进度保存在这个浏览器里。此操作会清除它们和全部对局。
erased-everything = 对局、设置和进度已清除。关闭或刷新页面之前还可以撤销。
undo-change = 撤销
undo-erasing = 撤销清除
erasing-undone = 已全部恢复。


## Analyse. $side is the one whose move is weighed.

analysing = 分析。{ $status }。
analyse-empty = 黑白双方都可以试下，也可以摆一个局面。
best-moves = 最佳着法
ten-moves = 十个
explorer = 我的对局中的下法
explorer-none = 没有对局从这个局面继续。
explorer-row = { $point }：{ $count } 局，黑胜 { $black-wins }，白胜 { $white-wins }，和 { $draws }
opening-is = 开局：{ $name }。
openings = 连珠开局
openings-about = 连珠有 26 种开局，各有名称。选一种颜色，和电脑下一局。
threats-of = 如果{ opponent }停一手
engine = 引擎
engine-thinking = 思考中…
engine-depth = { $is-deepening ->
    [yes] 深度 { $number }，思考中…
   *[no] 深度 { $number }
}
engine-is-off = 引擎已关闭。
engine-hidden = 显示点评时暂时隐藏。
engine-settled = 再多想，结果也不会变。
show-best-moves = 显示最佳着法
go-deeper = 加深计算
going-deeper = 正在加深计算。
show-threat = 查看威胁
why-not = 这里为何不行？
why-not-choose = 选一个点，教练会评估这手棋。
why-not-thinking = 教练正在评估这手棋。
prospect-wins = { at-most }{ $count } 步必胜
prospect-loses = { at-most }{ $count } 步必败
prospect-chance = { $number }%
candidate = { $point }（{ $prospect }）
candidate-line = 接着 { $list }
best-for = { side }的最佳着法：{ $list }。
threat-wins = 如果放任不管，{ side }从 { $point } 开始，{ at-most }{ moves }取胜。
threat-none = 如果放任不管，{ side }会下 { $candidate }。

side-line = 分支
in-a-line = 分支。{ $step }
also-tried = 这里还试过：{ $points }。
no-alternative = 这里没有试过别的下法。
hidden-lines = +{ $number }
comment-said = 注释：{ $text }
marks-said = 标记：{ $list }。
band-stones = { side } { $points }
player-name = { side }：{ $name }
record-result = 棋谱记载的结果：{ $status }。
record-disagrees = 棋谱记载的结果不同：{ $status }。
past-the-result = 棋谱在这一手之前已经结束：{ $status }。悔棋即可返回。
more-in-analyse = 在“分析”中可以看到本局的分支和注释。
main-line = 主线
back-on-main-line = 已回到主线。
not-in-a-line = 这就是主线。
make-main = 设为主线
made-main = { $only-goes-on ->
    [yes] 已设为主线。
   *[no] 已设为主线，原来的主线成了分支。
}
now-two-players = 这盘棋已改为双人对弈。
delete-line = 删除分支
line-deleted = 已删除分支。选“悔棋”可以找回。
change-undone = 已撤销。
tree-full = 一局棋连同分支最多只能有 { $number } 手。请删除一条分支来腾出空间。

set-up = 摆一个局面
set-up-heading = 摆棋
set-up-cancel = 取消
set-up-done = 完成
set-up-begun = 开始摆棋。
set-up-typing = 也可以在“输入着法”中输入“黑子 h8”“白子 h8”或“擦除 h8”。
finish-set-up-first = 请先选“完成”。
set-up-refused = 不能这样摆，否则就已分胜负：{ side }会在 { $points } 连成五子。
tool-choice = 摆棋工具
tool-erase = 擦除
tool-places = 请选择要放{ colour }子的点。
tool-erases = 请选择要擦除的棋子。
stone-count = 黑子 { $black-stones } 颗，白子 { $white-stones } 颗。
erased = { $point } 已清空。
change-side = 换边
clear-board = 清空棋盘


## The review

review = 复盘
reviewing = 复盘中
review-progress = 正在复盘
review-begun = 正在复盘。
review-ready = 可以开始复盘了。
nothing-to-review = 先下几手，教练就会告诉你转折点在哪里。
findings = 转折点
no-findings = 本局没有特别需要点评的着法。
previous-mistake = 上一个失误
next-mistake = 下一个失误
no-other-mistake = 这个方向没有别的失误了。
finding-title = 第 { $number } 手 · { $severity ->
    [slip] 疑问手
   *[mistake] 失误
    [losing] 败着
}
good-move-title = 第 { $number } 手 · 好棋
swing = 胜率 { $before }% 降到 { $after }%
finding-said = 第 { $number } 手，{ side }的{ $severity ->
    [slip] 疑问手
   *[mistake] 失误
    [losing] 败着
}：{ $swing }。
finding-place = { side } · { $number }/{ $total }
finding-so-far = { side } · 复盘中…
more-actions = 更多操作
show-line = 演示变化
before-the-line = 变化开始前的局面。
caption = { $deed ->
    [open-four] 活四：挡不住了。
    [double-four] 双四：只能挡住一边。
    [four-three] 四三：只能挡住一边。
    [double-three] 双活三：只能挡住一边。
    [four] 冲四。{ opponent }必须挡。
    [three] 活三。{ opponent }必须挡。
    [trap] 冲四，而挡点是禁手。
   *[block] 挡住。
    [preparation] 做棋，准备下一步进攻。
    [defence] 尝试防守。
}
try-another-defence = 选一个点，试试别的防法。
line-from = 从第 { $number } 手起的变化
chart = 形势走向
chart-value = 第 { $number } 手：{ $standing }
standing = { $outlook ->
    [black-wins] 黑棋必胜。
    [white-wins] 白棋必胜。
    [draw] 和棋。
    [black-better] 看起来黑棋占优。
    [white-better] 看起来白棋占优。
   *[even] 看起来势均力敌。
}
how-sure = 教练有多大把握？
how-sure-answer = “必胜”和“必败”表示每一种防守教练都算过了。“守得住”表示教练算了 { moves }以内的连续活三冲四，又往后算了算，都没找到对手的胜法。“看起来”只是教练的看法。
back-to-game = 返回对局
back-in-game = 已返回对局。{ $status }。
back-to-review = 返回复盘
back-in-review = 已返回复盘。
go-back-to-play = 返回对局后才能落子。
go-back-first = 请先返回对局。
summary-led-throughout = 整局看起来都是{ side }占优。
summary-led = { $count ->
    [0] { side }从第 { $number } 手起一直领先。
    [1] { side }在第 { $number } 手反超。
   *[other] 优势 { $count } 次易手，第 { $number } 手起{ side }一直领先。
}
summary-open = { $count ->
    [0] 双方都没能保持领先。
   *[other] 优势有过易手，双方都没能保持。
}

summary-five = { side }在第 { $number } 手连成五子。
summary-foul = 黑棋第 { $number } 手是{ foul }，白棋获胜。
summary-only-fouls = 黑棋只剩禁手点可下：和棋。
summary-draw = 棋盘下满了：和棋。
summary-no-moves = 还没有落子。
summary-unfinished = 对局停在第 { $number } 手，没有人连成五子。
summary-good = { side }第 { $number } 手 { $point } 是好棋：{ $builds ->
    [yes] 走出
   *[no] 防住
}了{ shape }。


## Lessons. Their own text is in lessons/.

lessons = 课程
learn-opened = 学习。接下来：{ $name }。{ $why }
up-next-lesson = 接下来 · 第 { $number } 课
up-next = 接下来
advice-game = 和“{ $name }”下一局
advice-resume = 你的对局
why-last-game = 你上一局就遇到了它。
why-games = 最近 { $total } 局里，有 { $number } 局遇到了它。
why-puzzles = 这类习题你错了 { $number } 道。
why-due = 你的对局里有 { $count } 个局面可以再试一次。
why-under-way = 这一课你学到一半。
why-next = 按顺序轮到这一课。
why-placed = 从答题来看，这一级比较适合你。赢了就能挑战下一级。
why-studied = 把刚练过的用起来吧。
why-all-done = 课程都学完了。该练什么，对局会告诉你。
ladder = 等级
ladder-beaten = 你已战胜“{ $name }”：第 { $number } 级，共 { $total } 级。
ladder-none = 已经会下了？五个局面帮你找到对手。
placement = 测测你的等级
series-place = 第 { $number } 题，共 { $total } 题
practice-heading = 练习
trend = 每局失误
trend-level = 大约 { $number } 次，和之前一样。
trend-changed = 现在大约 { $after } 次，之前是 { $before } 次。
trend-games = 最近 { $number } 局
trend-counts = 从最早的一局起：{ $list }。
start-lesson = 开始学习
lessons-done = 已学完 { $number }/{ $total } 课
back-to-learn = 返回“学习”
lessons-failed = 未能加载课程。请检查网络后重试。
lesson-title = { $topic ->
   *[five] 连成五子
    [block-four] 挡住冲四
    [open-three] 活三
    [broken-three] 跳三
    [which-end] 挡哪一端
    [double-three] 双活三
    [four-three] 四三
    [fours] 连续冲四
    [threats] 连续活三冲四
    [counter-four] 反四
    [quiet-moves] 做棋
    [first-moves] 开局几手
    [crossings] 两线交叉点
    [initiative] 保持先手
    [block-and-build] 攻守兼备
    [early-defence] 提前防守
    [playing-white] 执白下法
    [fouls] 禁手
    [foul-traps] 抓禁手
    [caro] 越式：被堵的五连
}
lesson-suggested = 课程：{ $name }
lesson-heading = 第 { $number } 课
lesson-status = { $name }，第 { $number } 题，共 { $total } 题
lesson-done = 已学完
lesson-right = { $is-advice ->
    [yes] 选得不错
   *[no] 下得好
}
lesson-wrong = { $is-advice ->
    [yes] 换一手试试
   *[no] 不是这一手
}
lesson-good = 很好。
go-on-to-win = { opponent }应了 { $reply }。请在 { moves }内取胜。
previous-part = 上一个局面
next-part = 下一个局面
practise = 做习题巩固
back-to-puzzle = 返回习题
back-from-lesson = 已从课程返回。{ $status }。
mistakes = 你的失误
mistakes-start = 再试一次
mistakes-due = { $number } 题待重做
mistakes-none-today = 今天的做完了
mistakes-after-a-game = 来自你的对局
mistakes-see-all = 查看全部
mistakes-waiting = 待掌握：{ $number }
mistakes-not-kept = 刷新后会消失
mistakes-about = 每天大约五道。每道题会隔得越来越久再出现，直到你连续四次一次做对。
mistakes-none = 现在没有。下完一局，或打开导入的对局，选出你是哪一方。
mistakes-kept-with-games = 只有保留对局，这些练习才会保留。
mistake-title = 你的对局，第 { $number } 手
mistake-against = 对手“{ $name }”，第 { $number } 手
mistake-played = 你当时下在 { $point }。
mistake-played-against = 和“{ $name }”下时，你下在 { $point }。
mistake-played-turned = 这是你的对局转了个方向，你下的是 { $point }。
mistake-in-the-game = 对局中：
mistake-when = { $count ->
    [0] 现在就能做。
    [1] 明天再出现。
   *[other] { $count } 天后再出现。
}
mistake-learned = 这道题你已经掌握了。
mistake-dismiss = 不再出现
mistake-dismissed = 不会再出现了。
mistake-is-back = 已放回列表。
whose-side = 其中一方是你吗？这一方的失误会加入“学习”。
side-claimed = 你是{ side }。如有失误，会加入“学习”里的“你的失误”。


## Puzzles and Try again

puzzles = 习题
loading = 加载中
puzzles-failed = 未能加载习题。请检查网络后重试。
puzzles-damaged = 习题文件第 { $number } 行已损坏。
kind-defence = 寻找防法
kind-quiet = 做棋取胜
puzzle-heading = 第 { $number } 题
puzzle-heading-under = { $name } { $number }
puzzle-title = 第 { $number } 题，共 { $total } 题{ $daily ->
    [easy] ，今日简单题
    [hard] ，今日难题
   *[no] { "" }
}{ $solved ->
    [yes] ，已解出
   *[no] { "" }
}
todays-puzzle = 今日题目
puzzles-solved = 已解出：{ $number } 题
previous-puzzle = 上一题
next-puzzle = 下一题
no-previous-puzzle = 前面没有题了。
easy-of-the-day = 今日简单题
hard-of-the-day = 今日难题
share-puzzle = 分享这道题
puzzle-unknown = 找不到链接里的那道题，已换成另一道。
puzzle-copied = 你看过答案，所以这题不计入成绩。
puzzles-rise = 下一题会更难。
kind-mixed = 混合
puzzle-difficulty = 难度
puzzle-kind = 题型
puzzle-kind-option = { $name }（{ $number }/{ $total }）
try-again = 再试一次
try-move-again = 重下第 { $number } 手
go-on = 继续
show-solution = 查看答案
side-to-win = { colour }先胜
side-to-defend = 轮到{ side }防守
checking = 正在检查这一手
solved = 已解出
not-proven = 未证实
not-that-move = 不是这一手
solution = 答案
wait-for-ruling = 请稍等，正在检查你这一手。
retry-first = 选“再试一次”或“悔棋”，可以重下这个局面。
attempt-taken-back = 已撤回。{ $status }。
nothing-to-step = 这里没有可以逐手查看的着法。
refutation-moves = 变化：{ $line }
solution-moves = 答案：{ $line }
solution-wins = { $point } 能赢{ with }。
solution-holds = { $point } 守得住。
solution-is-better = { $point } 更好。

task-win = { $count ->
    [1] { side }先下，走出五连。
   *[other] { side }先下，{ by }，在 { moves }内取胜。
}
task-hold = { side }先下。找一手棋，让{ opponent }没有必胜的下法。
task-match = { side }先下。找一手更好的棋。
goal-win = { $count ->
    [1] 走出五连。
   *[other] { by }，在 { moves }内取胜。
}
goal-hold = 找一手棋，让{ opponent }没有必胜的下法。
goal-match = 找一手更好的棋。
by = { $attack ->
    [fours] [连续冲四](fours)
    [any] 手段不限
   *[threats] [连续活三冲四](threats)
}

ruling-illegal = 不能这样下：{ $reason }。
ruling-five = { $attempt } 连成了五子。
ruling-foul = { $attempt } 是{ foul }。黑棋要[避开禁手](fouls)。
ruling-forbidden-block = { $attempt } [抓禁手](fouls)取胜：黑棋挡在 { $block } 就是{ foul }。
ruling-draws = { $attempt } 只能下成和棋。
ruling-wins = { $slower ->
    [yes] { $attempt } 也必胜，不过还有更快的下法。
   *[no] { $attempt } 必胜。
}
ruling-triumphs = { $attempt } 必胜，{ at-most }{ moves }。
ruling-as-good = { $attempt } 看起来不比任何一手差。
ruling-loses = { $attempt } 必败：{ opponent } { at-most }{ moves }取胜。
ruling-misses-win = { $attempt } 错过了必胜，{ at-most }{ moves }。
ruling-looks-worse = { $attempt } 看起来{ $looks-lost ->
    [yes] 要输
   *[no] 偏弱
}。
ruling-answered = { opponent }会下 { $reply }。
ruling-idle = { $attempt } 没有任何作用。
ruling-idle-loses = { $attempt } 没有任何作用，必败。
ruling-all-lose = 这里下哪都会输。
ruling-escapes = 不是 { $attempt }：{ opponent }应了 { $reply } 后，没找到必胜的下法。
ruling-gains-time = { $attempt } 是[冲四](block-four)，{ opponent }挡在 { $reply }。这只能争取时间，现在请找出防法。
ruling-holds = { $attempt } 守得住：没找到{ opponent }必胜的下法。
ruling-resists = { $attempt } 只能多撑一会儿，看起来还是要输。
ruling-looks-won = { $attempt } 看起来也能赢，但未能证实。
ruling-win-unproven = 未证实：搜索结束时，还没算清 { $attempt } 能不能赢。
ruling-hold-unproven = 未证实：搜索结束时，还没算清 { $attempt } 是否守得住。
cause-makes = 它{ crossing }走出{ shape }。
cause-takes = 它抢占了{ opponent }走出{ shape }的点。
cause-unblocked = 它没有挡{ opponent }的{ $threat ->
    [broken-three] [跳三](broken-three)
    [open-three] [活三](open-three)
   *[other] [冲四](block-four)
}。
cause-wrong-block = [挡错了位置](which-end)：{ opponent }能在 { $point } 走出{ shape }。
cause-leaves = 它把 { $point } 留给{ opponent }，让对方{ crossing }走出{ shape }。
cause-initiative = 它让出了先手：{ opponent }在 { $point } 用{ shape }抢先进攻。
cause-chain = { opponent }从 { $first } 开始进攻，最后在 { $point } 走出{ shape }。
cause-trap = 它落入[抓禁手](fouls)：白棋在 { $point } 冲四，挡点 { $block } 是{ foul }。
cause-spent = 它白白用掉一个{ $is-a-four ->
    [yes] 冲四
   *[no] 活三
}：{ opponent }挡在 { $point }{ $builds ->
    [yes] ，还走出{ shape }
   *[no] { "" }
}。
cause-missed = 下 { $point } 就能{ crossing }走出{ shape }。
cause-missed-chain = 从 { $first } 开始进攻，最后能在 { $point } 走出{ shape }。
cause-apart = 它离所有棋子都远。{ $best } 则[紧贴](first-moves){ opponent }的 { $point }。
cause-lines = 和 { $best } 比一比。
crossing = { $kind ->
    [two-open-twos] { "" }
   *[other] { $is-a-crossing ->
        [yes] 在两线交叉处
       *[no] { "" }
    }
}


annotate = 添加注释
annotate-about = 为当前这一手写注释，并选择点击棋盘时放什么。
back-to-analysis = 返回分析
comment = 注释
pen = 点击时放置
pen-move = 棋子
pen-label = 标签
pen-text = 标签文字，留空则从 A 开始
sign-removed = 已清除标记
details = 对局者与结果
details-event = 赛事
details-date = 日期
details-result = 结果
details-no-result = 以棋盘为准
line-up = 上移分支
line-down = 下移分支
line-moved = 分支已移动。
line-not-moved = 那一侧没有其他分支。
edit-set-up = 修改初始局面
set-up-changed = 初始局面已修改。{ $count ->
    [0] 所有着法都已保留。
   *[other] 已删去 { $count } 手不再合法的着法。
}
study = 分享研究或习题
study-link = 研究
study-about = 包含所有分支、注释和标记，打开时停在当前这一手。
study-too-long = 这份研究太长，放不进链接。请用文件发送。
problem = 习题
problem-about = 只含当前局面。对方试着下，由教练评判。
problem-loading = 正在准备习题…
embed = 复制嵌入代码
embed-copied = 代码已复制，请粘贴到网站的 HTML 中。
embed-not-copied = 浏览器无法复制。代码是 { $text }
publish-failed = 暂时无法生成。请检查网络后重试。
paper = 棋图与打印
diagram = 棋图
diagram-numbers = 手数
diagram-no-numbers = 不显示
diagram-from = 从第 { $number } 手起
diagram-cropped = 只保留棋子周围
diagram-plain = 黑白
save-as = 保存 { $name }
print-game = 打印对局
print-worksheet = 打印练习纸（{ $number }）
worksheet = 练习纸
worksheet-answers = 答案
worksheet-about = 要做练习纸，请在学习中添加习题，或在分析中添加局面。
worksheet-toggle = { $is-on-it ->
    [yes] 移出练习纸
   *[no] 加入练习纸
}
worksheet-added = 已加为练习纸第 { $number } 题。
worksheet-answer = 答案是 { $points }。
worksheet-no-answer = 请先摆出答案，再退回这里。局面之后的着法就是答案。
worksheet-removed = 已移出练习纸。
worksheet-full = 练习纸最多 { $number } 题。
worksheet-clear = 清空练习纸
worksheet-cleared = 练习纸已清空。
