language = zh-Hant
language-name = 繁體中文
language-choice = 語言
language-offer = 閱讀繁體中文版
page-translated = 本頁由 AI 模型從英文翻譯，未經母語人士校對。
language-not-changed = 語言沒有切換：瀏覽器的儲存空間被封鎖或已滿，切換會遺失你的棋局。


## Phrases. Other messages include these and lend them their arguments, so a language may have
## more or fewer. $side is black or white.

side = { $side ->
    [black] 黑方
   *[white] 白方
}
opponent = { $side ->
    [black] 白方
   *[white] 黑方
}
colour = { $side ->
    [black] 黑子
   *[white] 白子
}
moves = { $count } 手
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
# A Chinese list needs no conjunction before its last item.
join-and = { $first }、{ $next }
join-or = { $first } 或 { $next }
full-stop = { $clause }。


## The page around the game

page-title = 五子棋：線上對弈與教學
page-description = 和電腦或朋友下五子棋。直接在瀏覽器裡玩，不上傳任何資料，支援滑鼠、觸控、鍵盤和螢幕閱讀器。
page-preview = 一方安靜的棋盤，和電腦下，或和朋友下。不上傳任何資料。
page-picture = 木棋盤上的黑子和白子
site-name = 五子棋
site-tagline = 五子連線就獲勝。
site-promise = 在瀏覽器裡玩，不上傳資料。
page-footer = 免帳號、無廣告、不追蹤。本站為自由軟體，採 MIT 或 Apache 2.0 授權。
still-loading = 載入中…
page-no-script = 遊戲需要 JavaScript，但它目前已停用。請啟用後重新整理。
page-no-wasm = 遊戲無法啟動：這個瀏覽器不支援或已停用 WebAssembly。
page-no-program = 遊戲無法啟動：程式沒有載入。請檢查網路後重新整理，或改用較新的瀏覽器。
page-slow = 遊戲載入得很慢。
page-load-again = 重新載入
page-crashed = 抱歉，網頁發生錯誤，遊戲已停止。
page-reopen = 重新開啟對局
app-description = 和電腦或朋友下五子棋。
diagram-stones = { colour }在 { $points }。
diagram-rings = 圓圈在 { $points }。


## The board. A cell's name is its point and content, then its marks, with commas between.

board = 五子棋棋盤
board-row = 第 { $number } 橫排
board-edge = 已到棋盤最{ $edge ->
    [top] 上
    [bottom] 下
    [left] 左
   *[right] 右
}邊。
cell-empty = { $point }，空點
cell-stone = { $point }，{ colour }
mark-last-move = 最後一手
mark-winning = 獲勝連線
mark-number = 第 { $number } 手
mark-hint = 提示
mark-named = 有標記
mark-band = 在標出的連線上
mark-label = 標註 { $text }
mark-symbol = { $symbol ->
    [triangle] 三角形
    [square] 方形
    [circle] 圓圈
   *[cross] 叉號
}
mark-unconfirmed = 已選取
mark-branch = 此處有變化
mark-allowed = 在可落子範圍內
mark-offered = 打點
mark-candidate = { $is-threat ->
    [yes] 威脅
   *[no] { $count ->
        [1] 最佳選點
        [2] 第二選點
       *[3] 第三選點
    }
}（{ $prospect }）
mark-forbidden = 黑方的{ foul }禁手
mark-foul = 構成禁手的棋子
mark-five = { side }下這裡可連五
mark-open-four = { side }下這裡可成活四
fit-board = 顯示全盤


## The status. Other messages take it as $status, so it has no full stop.

side-name = { side }
side-wins = { side }獲勝
side-wins-by = { $means ->
    [resignation] { side }勝，對手認輸
    [time] { side }勝，對手超時
    [forfeit] { side }勝，對手被判負
   *[unsaid] { side }獲勝
}
draw = 和棋
result-disputed = { $status }（與棋譜不符）
side-to-play = 輪到{ side }
your-move = 輪到你了
you-win = 你贏了
you-lost = 你輸了
computer-thinking = 電腦思考中
looking-back = 第 { $number } 手，共 { $total } 手
last-move = 最後一手：{ $point }
last-move-none = 最後一手：–


## Rules and starts

rule-name = { $rule ->
    [standard] 剛好五子
    [renju] 連珠
    [caro] 越式
   *[freestyle] 無禁手
}
rule-choice = 規則
rule-about = { $rule ->
    [standard] 連成六子不算贏
    [renju] 黑方有禁手
    [caro] 兩端被擋的五連不算贏
   *[freestyle] 連成五子或更多就贏
}
rule-named = 規則：{ $name }。
use-rule = 改用{ $name }
rule-changed = { $is-whole ->
    [yes] 這局已改用「{ $name }」。
   *[no] 這局已改用「{ $name }」。有一個變化不合這個規則，所以變化沒有保留。
}{ $status }。
rule-does-not-fit = 改用「{ $name }」的話，那局棋早已結束，所以另開了新局。按「還原上一局」可以找回。
analyse-under = 分析：{ $name }

foul = { $foul ->
    [overline] 長連
    [double-four] [雙四](four-three)
   *[double-three] [雙三](double-three)
}
from-to = { $first } 到 { $last }
forbidden = { $point } 是禁手，會形成{ foul }：{ $list }。
forbidden-points = 黑方的禁手點：{ $points }。
overline-wins-nothing = 在這個規則下，連成六子以上不算贏。
closed-five-wins-nothing = 這條五連兩端都被擋住，不算贏。
lost-by-foul = 黑方的 { $point } 是{ foul }禁手。

start-choice = 開局
size-choice = 棋盤
head-start-choice = 讓子
head-start-about = { $is-alone ->
    [yes] 你先多放幾子
   *[no] 黑方先多放幾子
}
start-name = { $system ->
   *[empty] 空棋盤
    [even] 平衡開局
    [swap2] Swap2
    [soosyrv-8] 索索夫-8
    [taraguchi-10] 塔拉山口-10
}
start-about = { $system ->
   *[empty] 不預先擺子
    [even] 先擺幾子，雙方公平
    [swap2] 一方擺開局，另一方選顏色
    [soosyrv-8] 連珠：最多八個打點
    [taraguchi-10] 連珠：每手之後可交換
}
dealing = 擺子中
opening-dealt = 開局：{ $list }。
opening-failed = 電腦暫時無法擺開局，本局改為普通對局。
opener-choice = 由誰開局
opener = { $computer-opens ->
    [yes] 電腦開局
   *[no] 你開局
}
swap-openers = 換對方開局
swap2-place = { $is-alone ->
    [yes] { $seat ->
        [first] 請擺三顆棋子，再由電腦選顏色。
       *[second] 請再擺兩顆棋子，然後由電腦選顏色。
    }
   *[no] { $seat ->
        [first] 玩家一：請擺三顆棋子，再由對方選顏色。
       *[second] 玩家二：請再擺兩顆棋子，然後由玩家一選顏色。
    }
}
swap2-choose = { $is-alone ->
    [yes] { $seat ->
        [first] 選黑方，或選白方並接著下。
       *[second] 選一個顏色，或加擺兩子讓電腦選。
    }
   *[no] { $seat ->
        [first] 玩家一：選黑方，或選白方並接著下。
       *[second] 玩家二：選一個顏色（接著輪到白方），或加擺兩子讓玩家一選。
    }
}
choose-colour = 請選顏色
take = 選{ side }
add-two = 加兩子
swap2-computer-takes = 電腦選了{ side }。
swap2-computer-adds = 電腦加擺兩子：{ $list }。
swap2-you-have = 你是{ side }，電腦是{ opponent }。
swap2-place-for-a-friend = { $seat ->
    [first] 請擺三顆棋子，再由朋友選顏色。
   *[second] 請再擺兩顆棋子，然後由朋友選顏色。
}
swap2-choose-with-a-friend = { $seat ->
    [first] 選黑方，或選白方並接著下。
   *[second] 選一個顏色，或再擺兩顆，讓朋友來選。
}
swap2-first-has = 玩家一是{ side }，玩家二是{ opponent }。
swap2-failed = 電腦暫時無法判斷局面，所以選了白方。
hint-after-swap2 = 選好顏色後才有提示。
seat-does = { $seat ->
    [first] 玩家一
   *[second] 玩家二
}：{ $task }
opening-place = 請{ $count ->
    [1] 在天元 H8
    [15] 在任意位置
   *[other] 在中央 { $count }×{ $count } 內
}為{ side }落子。
opening-too-far = 這一手必須下在{ $count ->
    [1] 天元 H8
   *[other] 中央 { $count }×{ $count } 內
}。
opening-swap = 請選顏色。下一手由{ side }下。
opening-swap-before-offers = 請選顏色。之後黑方提供 { $count } 個打點。
opening-swap-or-ten = 請選顏色，或繼續持黑並提供十個打點。
opening-declare = 黑方須提供幾個打點？
opening-offer = 請擺出黑方的打點，還差 { $number } 個。
opening-keep = 為黑方留一個：{ $points }。
choose-number = 請選打點數
fifth-move = 第五手
offer-ten = 十打
fifth-offered = 已提供 { $point }。
fifth-offered-already = { $point } 已是打點，可用悔棋收回。
fifth-symmetrical = { $point } 與 { $twin } 對稱：旋轉或翻轉後是同一局面。
fifth-not-offered = { $point } 不是打點，請從標出的點中留一個。
opening-name = { $name }（{ $is-direct ->
    [yes] 直
   *[no] 斜
}{ $number }）
opening-names = 寒星|溪月|疏星|花月|殘月|雨月|金星|松月|丘月|新月|瑞星|山月|遊星|長星|峽月|恆星|水月|流星|雲月|浦月|嵐月|銀月|明星|斜月|名月|彗星

set-up-won = 這個局面已分出勝負：{ side }在 { $points } 連成五子。
set-up-no-move = 這個局面已經沒有地方可下。


## Playing

tabs = 主選單
tab-play = 對弈
tab-learn = 學習
tab-analyse = 分析
menu = 選單
close = 關閉
how-to-play = 玩法說明
first-move = 連成五子就贏。選一個點下子吧。
caro-offer = { "" }

opponent-choice = 對手
play-computer = 和電腦下
two-players = 雙人對弈
mode-note = 切換模式會開始新的一局。
mode-note-short = 會開新局
level-beginner = 入門
level-casual = 休閒
level-club = 進階
level-expert = 高手
level-master = 大師
step-name = { $name } { $number }
level-about = { $level ->
    [beginner] 會漏看威脅
   *[casual] 輕鬆下一局
    [club] 會算後幾步
    [expert] 專抓失誤
    [master] 全力以赴
}
step-of = 第 { $number }/{ $total } 級
steps-beaten = 已通過 { $number }/{ $total } 級
steps-note = 不靠讓子、提示、悔棋、分析和「標出威脅」贏一局，就算通過這一級。
step-beaten = { $name }，已通過
start-against = 開始挑戰「{ $name }」
start-game = 開始對弈
keep-game = 變更並繼續這局
more = 更多
try-step = 試試{ $name }
step-offered = 接下來可以試試「{ $name }」。
new-game-against = 新的一局，對手是「{ $name }」。
undo = 悔棋
redo = 重做
hint = 提示
new-game = 開新局
play-again = 再來一局
swap-colours = 黑白互換
restore-previous = 還原上一局

move-by = { side } { $point }
played = { side } { $point }。
pass = 虛手
side-passes = { side }虛手。
illegal-taken = { $point } 已經有棋子
illegal-game-over = 棋局已經結束
illegal-pass = 只有連珠可以虛手
point-chosen = 已選取 { $point }。再選一次就落子。
wait-for-computer = 請稍等，電腦正在思考。
game-is-over = 棋局已經結束。{ $status }。
cannot-play-earlier = 這是先前的局面。按「悔棋」可回到最後一手；想從這裡繼續，請選「從這裡接著下」。
took-back = 已收回 { $points }。{ $status }。
nothing-to-undo = 沒有棋可以悔。
put-back = 已放回 { $points }。{ $status }。
nothing-to-redo = 沒有可以重做的步驟。
new-game-begun = 新的一局。
new-game-as = 新的一局，你是{ side }。
previous-restored = 已還原上一局。{ $status }。
back-at-latest = 已回到最後一手。{ $status }。
level-failed = 「{ $name }」暫時無法使用，這一手由「休閒」代下。
coach-failed = 教練暫時無法使用。請檢查網路後再試一次。
reload = 保留棋局並重新整理

result-won = 你用 { moves }贏了「{ $name }」。
result-lost = 辛苦了！覆盤可以找出轉折點，還能再試一次。
result-five = { $length ->
    [five] 五子
   *[more] 六子以上
}連線，共下了 { $count } 顆{ colour }。
result-draw = { $is-full ->
    [yes] 棋盤下滿了，雙方都沒有連五。
   *[no] 剩下的點全是黑方的禁手。
}
result-passes = 雙方都虛手了。
score = 比分：黑方 { $black-wins } 勝，白方 { $white-wins } 勝。

link-your-move = { $count ->
    [0] 已載入局面。
   *[other] 已載入棋局，共 { moves }。
}輪到你了，你是{ side }。
link-send-back = 現在把這一手傳給朋友吧。
send-move = 傳送這手
link-copied-to-send = 已複製連結。請貼在訊息裡傳給朋友。
send-again = 再傳一次
where-choice = 怎麼對弈
where-about = { $by-link ->
    [yes] 每一手用連結傳送
   *[no] 在這裡輪流下
}
on-this-device = 在這部裝置
by-link = 透過連結
your-name = 你的名字（可不填，會寫在連結裡）
link-ready = 待傳送
link-sent = 已傳送
link-await-reply = 朋友的下一手會用連結傳來。
link-against = 你是{ side }，對手是 { $name }。
link-play-and-send = 你是{ side }。下一手，然後傳送。
link-is-older = 這是舊連結：這局棋已有更新的局面。
link-to-latest = 前往
link-differs = 這個連結與你原有的著法不同。原有著法已保留為變化。
wait-for-friend = 現在輪到朋友。


## Hints. $side is the one that asks. An idea never names the point.

hint-looking = 正在找提示。
hint-press-again = 再按一次「提示」看位置。
hint-point = 下在 { $point }。
hint-elsewhere = 提示只能用在你自己的對局。

hint-five = { side }可以[做出{ along }五連](five)。
hint-win = { side }做出{ formation }就能獲勝。
hint-long-win = { side } { moves }內必勝，先做出{ formation }。
hint-chain = { side }{ with } { moves }內必勝。先做出{ formation }。
hint-block-and-win = { side }得先擋[衝四](block-four)，之後仍然必勝，共 { at-most }{ moves }。
hint-block = { opponent }[準備做出{ along }五連](block-four)，{ side }非擋不可。
hint-block-loses = 就算擋了，{ opponent }仍然必勝。
hint-threat = { opponent }準備做出{ formation }。
hint-long-threat = { opponent }藏著必勝攻勢，起手是{ formation }。
hint-lost = 怎麼守都必敗，但有一手撐最久。
hint-looks-lost = 看來怎麼守都會輸，有一手或許撐較久。
hint-gain-time = 看來最好[用衝四爭取時間](block-four)。
hint-stop = { side }必須阻止。
hint-no-threat-yet = { side }這一手要小心。
hint-first-move = 看來最好下在四面都有[發展空間](first-moves)的地方。
hint-build = 看來最好做出{ formation }。
hint-spoil = 看來最好別讓{ opponent }做出{ formation }。
hint-new-line = 看來最好[另起一條線](quiet-moves)。
hint-forbidden-block = 白方可以靠[逼禁](fouls)獲勝：眼看[就要連五](block-four)，黑方一擋卻會形成{ foul }。

coach-forbidden-block = 最後靠[逼禁](fouls)獲勝：黑方唯一能擋[衝四](block-four)的點會形成{ foul }。
coach-avoid-fouls = 黑方要避開[禁手](fouls)：有 { $count } 個點不能下。

formation = { $kind ->
    [five] { along }[五連](block-four)
    [open-four] { along }[活四](open-three)
    [four] { along }[衝四](block-four)
    [broken-three] { along }[跳三](broken-three)
    [open-three] { along }[活三](open-three)
    [three] { along }[眠三](open-three)
    [open-two] { along }[活二](quiet-moves)
    [two] { along }[眠二](quiet-moves)
   *[stone] { along }連線的起點
    [double-four] [雙四](four-three)
    [four-three] [四三](four-three)
    [double-three] [雙三](double-three)
    [two-open-twos] [兩個活二](quiet-moves)
}
shape = { $kind ->
    [five] [五連](block-four)
    [open-four] [活四](open-three)
    [four] [衝四](block-four)
    [broken-three] [跳三](broken-three)
    [open-three] [活三](open-three)
    [three] [眠三](open-three)
    [open-two] [活二](quiet-moves)
    [two] [眠二](quiet-moves)
   *[stone] 連線的起點
    [double-four] [雙四](four-three)
    [four-three] [四三](four-three)
    [double-three] [雙三](double-three)
    [two-open-twos] [兩個活二](quiet-moves)
}
# It comes before the verb.
with = { $tactic ->
    [open-four] 靠[活四](open-three)
    [double-four] 靠[雙四](four-three)
    [four-three] 靠[四三](four-three)
    [double-three] 靠[雙三](double-three)
    [fours] 靠[連續衝四](fours)
    [threats] 靠[追勝](threats)
    [quiet] 配合[做棋](quiet-moves)
   *[other] { "" }
}
along = { $direction ->
    [row] 橫向
    [column] 直向
   *[other] 斜向
}


## Moves and sharing

move-list = 棋譜
move-entry = { $number }. { $point }
move-entry-spoken = 第 { $number } 手，{ $point }，{ colour }
move-entry-with-others = { $entry }，另有 { $count } 種下法
no-moves = 還沒有落子。
step-first = 回到開頭
step-previous = 上一手
step-next = 下一手
step-last = 最後一手
empty-board = 空棋盤。
starting-position = 擺好的起始局面。
stepped-to = 第 { $number } 手，共 { $total } 手：{ $played }
play-from-here = 從這裡接著下
play-computer-from-here = 從這裡和電腦下
already-latest = 這已經是最後一手。
playing-from-here = 從這裡接著下。{ $status }。
over-here = 棋局到這裡已經結束，請先往回退。
playing-computer-as = 你是{ side }，對手是電腦。{ $status }。

share-and-export = 分享與匯出
share = 分享連結
share-position = 分享這個局面
share-earlier = 分享第 { $number } 手
link-copied = 已複製連結。
earlier-link-copied = 已複製第 { $number } 手的連結。
link-holds-moves = 連結裡只有著手。SGF 還能保留對局者和結果。
link-not-copied = 瀏覽器不允許複製。連結是 { $link }
save-picture = 儲存圖片
export-text = 匯出文字
export-sgf = 匯出 SGF
export-psq = 匯出 PSQ
nothing-to-export = 還沒有棋譜可以匯出。
saving-file = 正在儲存 { $name }。
only-the-main-line = 檔案裡只有主線。SGF 還能保留變化、註解、標記、姓名和結果。
only-side-lines = 主線沒有任何一手棋，而變化只能存成 SGF。
psq-cannot-hold-set-up = PSQ 無法儲存自訂局面，請匯出成文字或 SGF。
psq-cannot-hold-pass = PSQ 無法儲存虛手，請匯出成文字或 SGF。
file-not-saved = 瀏覽器無法儲存 { $name }。

import = 匯入
import-record = 棋譜
import-example = h8 i9 g7，或 SGF、PSQ
import-load = 載入
import-file = 也可以選擇檔案，或把檔案拖到頁面上
one-file-only = 沒有載入。一次請只拖放一個檔案。
file-unreadable = 無法讀取這個檔案。
link-unplayable = 這個連結裡沒有可以下的棋局。{ $reason }
position-loaded = 已載入局面。{ $status }。
import-reading = 正在讀取棋譜…
import-progress = 正在讀取棋譜… { $number }%
code-page = big5
import-failed = 沒有載入，因為讀取棋譜的功能暫時無法使用。請檢查網路後再試一次。
game-loaded = 已載入棋局，共 { moves }。{ $status }。
library-loaded = 已載入棋庫，共 { $count } 手。
collection-imported = 已匯入 { games }。{ $opens-first ->
    [yes] 第一局在棋盤上；若還有其他棋局，會放在「我的棋局」。
   *[no] 請看「我的棋局」。
}
collection-repeats = 另有 { games }重複，未再加入。
collection-pasted = 貼上的棋局
games = { $count } 局棋

my-games = 我的棋局
games-none = 還沒有棋局。下了第一手，棋局就會列在這裡。
games-found = { $count ->
    [0] 沒有符合的棋局。
   *[other] 共 { games }。
}
games-find = 依名稱尋找
games-group = 棋譜集
games-own = 我自己的棋局
games-result = 結果
games-any = 全部
games-more = 顯示更多
games-you-won = { $won ->
    [yes] 贏了
   *[no] 輸了
}
games-side-won = { side }勝
games-unfinished = 未下完
games-computer = 電腦
games-damaged = 已損毀的棋局
games-export = 照原樣匯出
games-opened = 已開啟棋局：{ $name }。{ $status }。
games-rename = 重新命名
games-title = 棋局名稱
games-save-title = 儲存
games-renamed = 已重新命名。
games-delete-group = 刪除這個棋譜集
games-deleted = 已刪除 { games }。
games-set-up = 自訂局面
games-loaded = 載入的棋局
games-length = { moves }
games-delete = 刪除
games-button = { $label }：{ $summary }
games-put-back = 放回去
games-are-back = { games }已放回清單。
export-all = 匯出所有棋局
keep-games = 保留我的棋局
keep-about = { $is-on ->
    [yes] 棋局存在這個瀏覽器裡，不會上傳。
   *[no] 未開啟時，關閉或重新整理頁面，棋局就會消失。
}
keep-offer = 要把棋局留在這部裝置嗎？
keep-yes = 保留
keep-no = 暫時不要
keep-turned-on = 從現在起，棋局會留在這部裝置。
keep-turned-off = 關閉或重新整理頁面後，{ games }就會消失。
unsaved = 未能儲存。
unsaved-about = 最近的變更未能儲存：瀏覽器的儲存空間被封鎖或已滿。備份裡會包含這些變更。
save-damaged = 這部裝置的存檔有一部分已損毀。其餘內容都在，損毀的部分可在「我的棋局」匯出。
backup-save = 儲存備份
backup-restore = 還原備份
backup-restored = 已還原備份，包含設定和進度。新增 { games }。
backup-damaged = 有 { games }已損毀，清單中已標明。
backup-cut-short = 檔案不完整，最近的棋局可能遺失。
backup-newer = 未能還原：這份備份來自本頁較新的版本。請重新整理後再試。


## Records. $quote is a piece of the record, in the marks of `quotation`.

quotation = 「{ $text }」
quotation-cut = 「{ $text }…」
record-too-large = 棋譜超過 { $number } MB。
record-not-text = 這不是 UTF-8 文字檔。請存成座標文字、SGF 或 PSQ。
record-encoding = 棋譜裡有姓名或註解不是 UTF-8 編碼。請把檔案存成 UTF-8。
record-unknown = 棋譜裡沒有可以讀取的棋步。請使用 h8 i9 這類座標文字、SGF 或 PSQ。
record-other-game = 從{ $quote }來看，這不是五子棋的棋譜。
record-no-moves = 棋譜裡沒有任何一手棋。
record-size = 這份棋譜用的是 { $width }×{ $height } 棋盤。這裡能下 9×9 到 20×20 的正方形棋盤，連珠只用 15×15。
record-size-assumed = 棋譜沒有寫明棋盤大小，所以用了 { $number }×{ $number } 棋盤。
record-size-unreadable = 無法讀取棋譜的棋盤大小{ $quote }。
record-set-up-won = 自訂局面已分出勝負：{ side }從 { $point } 起連成五子。
record-set-up-unreadable = 無法讀取自訂局面中的{ $quote }。
record-set-up-twice = 自訂局面的 { $point } 同時有黑子和白子。
record-set-up-late = 局面在第 { $number } 手之後被更動。棋子只能在一開始擺好。
record-other-start = 它的起始局面和主線不同。
record-not-a-point = 第 { $number } 手{ $quote }不是座標。
record-off-board = 第 { $number } 手{ $quote }超出棋盤。
record-taken = 第 { $number } 手 { $point } 下在已有棋子的點上。
record-after-draw = 第 { $number } 手 { $point } 之前，這局已經和棋。
record-after-five = 第 { $number } 手 { $point } 之前，已經有人連五。
record-after-foul = 第 { $number } 手 { $point } 之前，黑方已經因禁手落敗。
record-out-of-turn = 第 { $number } 手是{ side }下的，但當時輪到{ opponent }。
record-pass = 第 { $number } 手是虛手（放棄落子），只有連珠才可以這樣下。
record-damaged = 棋譜第 { $number } 行的{ $quote }處已損毀。
record-cut-short = 棋譜不完整：少了一個右括號。
record-last-move-cut-short = 棋譜的最後一手不完整。
record-moves-missing = 檔案不完整：{ $total } 手裡只有 { $number } 手。
record-too-many-moves = 一局棋連同變化最多 { $number } 手。
record-many-games = 棋譜裡有 { games }，已載入第一局。
record-past-six = { $count ->
    [1] 這局棋連成六子後仍繼續下，又沒有註明規則，所以用「剛好五子」規則載入。
   *[other] 有 { games }連成六子後仍繼續下，又沒有註明規則，所以用「剛好五子」規則載入。
}
record-past-closed-five = 兩端被擋的五連之後還有著手，所以按越式規則載入。
record-unknown-rule = 這裡不支援棋譜的規則{ $quote }。
record-other-winner = 棋譜沒有寫明規則；若用「{ $name }」，則是{ side }獲勝。
record-no-other-winner = 棋譜沒有寫明規則；若用「{ $name }」，則還沒有分出勝負。
record-garbled-words = 部分姓名或註解不是 UTF-8 編碼，無法完整讀取。
record-code-page = 檔案未註明編碼：若註解顯示亂碼，請切換到註解所用的語言再開啟。
record-library-cut-short = 棋庫不完整：檔案在一個變化的中途結束。
record-study-damaged = 研究連結不完整或已損壞。請對方重傳，或改傳檔案。
record-too-many-words = 已略過部分註解：一局棋的註解最多 16 MB。
record-stray-text = 已略過棋局以外的文字。
record-comments = 已略過註解。
record-link-shortened = 連結以省略號結尾，後面的棋步可能有缺漏。
record-too-many-games = 棋譜共有 { $total } 局，只讀取了前 { $number } 局。
record-last-move-left-out = 最後一手不合規則，已略過。{ $reason }
record-game-left-out = 已略過第 { $number } 局。{ $reason }
record-variation-left-out = 已略過第 { $number } 局某個變化的一部分。{ $reason }
record-more-left-out = 另外還略過了 { $count } 個棋局或變化。


## Typing, and asking about the position

type-a-move = 打字下棋
type-a-move-about = 例如 H8
entry = 座標或指令
entry-submit = 送出
entry-note = 輸入座標（例如 h8）或下列指令；「連線 h8」會讀出通過該點的線，任何一點都可以。
keys-note = 快速鍵要在棋盤上使用。
entry-unknown = 這不是座標，也不是指令：{ $reason }。輸入「說明」可查看指令。
command-elsewhere = 這個指令在這裡沒有作用。輸入「說明」可查看能用的指令。
entry-off-board = 超出棋盤了：{ $reason }。
column-keys = abcdefghijklmnopqrst
point-form = 座標是一個字母加一個數字，例如 H8
point-column = 直排是 A 到 { $text }
point-row = 橫排是 1 到 { $number }
key-list = 按鍵與指令
key-with-shift = Shift+{ $key }
key-help = { $meaning }：按 { $key }，或輸入「{ $word }」。

word-last = 最後
meaning-last = 再讀一次最後一手
word-jump = 跳到
meaning-jump = 跳到最後一手
word-next-black = 找黑子
meaning-next-black = 跳到下一顆黑子
word-next-white = 找白子
meaning-next-white = 跳到下一顆白子
word-black = 黑子
meaning-black = 列出所有黑子
word-white = 白子
meaning-white = 列出所有白子
word-lines = 連線
meaning-lines = 讀出通過游標的線
word-threats = 威脅
meaning-threats = 列出盤上的威脅
word-hint = 提示
meaning-hint = 提示
word-undo = 悔棋
meaning-undo = 悔棋
word-redo = 重做
meaning-redo = 重做
word-previous = 上一手
meaning-previous = 顯示上一手
word-next = 下一手
meaning-next = 顯示下一手
word-help = 說明
meaning-help = 列出按鍵
word-best = 最佳
meaning-best = 讀出最佳選點
word-deeper = 深入
meaning-deeper = 想久一點
word-pass = 不下
meaning-pass = 讀出如果不理會，對手會下哪裡
word-why = 為什麼
meaning-why = 問游標處為什麼不行
word-other = 下一種
meaning-other = 顯示這一手試過的下一種下法
word-other-back = 上一種
meaning-other-back = 顯示這一手試過的上一種下法
word-game = 主線
meaning-game = 回到主線
word-make-main = 設為主線
meaning-make-main = 把這個變化設為主線
word-delete = 刪除
meaning-delete = 刪除這個變化
word-set-up = 擺棋
meaning-set-up = 自訂局面
word-black-stones = 放黑子
meaning-black-stones = 擺放黑子
word-white-stones = 放白子
meaning-white-stones = 擺放白子
word-erase = 移除
meaning-erase = 移除棋子
word-side = 換邊
meaning-side = 換另一方先下
word-clear = 清空
meaning-clear = 清空棋盤
word-take-black = 選黑方
word-take-white = 選白方
word-add-two = 加兩子
word-offer-ten = 十打
word-annotate = 註解
word-done = 完成
meaning-done = 完成擺棋

no-stones = { side }沒有棋子。
stones = { side }有 { $count } 顆棋子：{ $points }。
lines-through = 通過 { $point } 的線。
reading = { $direction ->
    [row] 第 { $number } 橫排
    [column] { $letter } 直排
    [falling] 下斜線
   *[rising] 上斜線
}：{ $groups }
reading-empty = 沒有棋子
reading-stone = { $point } 有一顆{ colour }
reading-stones = { $first } 到 { $last } 有{ $count ->
    [2] 兩
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
    [10] 十
    [11] 十一
    [12] 十二
    [13] 十三
    [14] 十四
    [15] 十五
   *[other] { $count }
}顆{ colour }
reading-gaps = 空隙在 { $points }
reading-closed = 兩端都被擋住
reading-open-at = 只有 { $point } 那端空著
reading-open = 兩端都空著
no-threats = 沒有衝四、活四或活三。
threat-name = { threat }
threat-from-to = { side }在 { $first } 到 { $last } 有{ threat }：下 { $points } 可成{ threatened }
threat-anywhere = { side }有{ threat }：下 { $points } 可成{ threatened }
threat = { $threat ->
    [open-four] 活四
    [four] 衝四
    [broken-three] 跳三
   *[open-three] 活三
}
threatened = { $threat ->
    [broken-three] 活四
    [open-three] 活四
   *[other] 五連
}


## Settings

settings = 設定
colour-choice = 你的顏色
colour-about = 黑方先下
confirm-moves = 落子確認
move-numbers = 顯示手數
show-threats = 標出威脅
sound = 音效
x-and-o = 方格紙上的 X 和 O
x-and-o-names = 黑白=黑白,白白=白白,白送=白送,黑=X,白=O,顏色=一方,一個顏色=一方,你的顏色=你持哪方
erase-everything = 清除所有資料
erase-about = 設定和進度存在這個瀏覽器裡。這會清除它們和所有棋局。
erased-everything = 已清除棋局、設定和進度。關閉或重新整理頁面之前還可以復原。
undo-change = 復原
undo-erasing = 復原清除的資料
erasing-undone = 已全部復原。


## Analyse. $side is the one whose move is weighed.

analysing = 分析。{ $status }。
analyse-empty = 替任一方試下幾手，或自訂局面。
best-moves = 最佳選點
ten-moves = 十個
explorer = 我的棋局中的下法
explorer-none = 沒有棋局從這個局面繼續。
explorer-row = { $point }：{ $count } 局，黑勝 { $black-wins }，白勝 { $white-wins }，和 { $draws }
opening-is = 開局：{ $name }。
openings = 連珠開局
openings-about = 連珠有 26 種開局，各有名稱。選一種顏色，和電腦下一局。
threats-of = 假如{ opponent }不下
engine = 引擎
engine-thinking = 思考中…
engine-depth = { $is-deepening ->
    [yes] 深度 { $number }，思考中…
   *[no] 深度 { $number }
}
engine-is-off = 引擎已關閉。
engine-hidden = 顯示講評時暫時隱藏。
engine-settled = 這裡再想下去，結果也不會變。
show-best-moves = 顯示最佳選點
go-deeper = 深入計算
going-deeper = 正在深入計算。
show-threat = 查看威脅
why-not = 這裡為何不行？
why-not-choose = 選一個點，教練會評估這手棋。
why-not-thinking = 教練正在評估這手棋。
prospect-wins = { at-most }{ $count } 手勝
prospect-loses = { at-most }{ $count } 手敗
prospect-chance = { $number }%
candidate = { $point }（{ $prospect }）
candidate-line = 接著 { $list }
best-for = { side }的最佳選點：{ $list }。
threat-wins = 如果不理會，{ side }從 { $point } 開始，{ moves }內必勝。
threat-none = 如果不理會，{ side }會下 { $candidate }。

side-line = 變化
in-a-line = 變化。{ $step }
also-tried = 這裡還試過：{ $points }。
no-alternative = 這裡沒有試過其他下法。
hidden-lines = +{ $number }
comment-said = 註解：{ $text }
marks-said = 標記：{ $list }。
band-stones = { side } { $points }
player-name = { side }：{ $name }
record-result = 棋譜記載的結果：{ $status }。
record-disagrees = 棋譜記載的結果不同：{ $status }。
past-the-result = 棋譜在這一手之前已經結束：{ $status }。悔棋就能回去。
more-in-analyse = 到「分析」可以看這局的變化和註解。
main-line = 主線
back-on-main-line = 已回到主線。
not-in-a-line = 這就是主線。
make-main = 設為主線
made-main = { $only-goes-on ->
    [yes] 已設為主線。
   *[no] 已設為主線，原本的主線改為變化。
}
now-two-players = 這盤棋已改為雙人對弈。
delete-line = 刪除變化
line-deleted = 已刪除變化。按「悔棋」可以復原。
change-undone = 已復原。
tree-full = 一局棋連同變化最多 { $number } 手。請刪除一個變化來騰出空間。

set-up = 自訂局面
set-up-heading = 擺棋
set-up-cancel = 取消
set-up-done = 完成
set-up-begun = 開始自訂局面。
set-up-typing = 在「打字下棋」也可以輸入「黑子 h8」、「白子 h8」或「移除 h8」。
finish-set-up-first = 請先按「完成」。
set-up-refused = 不能這樣擺，因為勝負已分：{ side }會在 { $points } 連成五子。
tool-choice = 擺棋工具
tool-erase = 移除
tool-places = 請選擇要放{ colour }的點。
tool-erases = 請選擇要移除的棋子。
stone-count = 黑子 { $black-stones } 顆，白子 { $white-stones } 顆。
erased = { $point } 現在是空點。
change-side = 換邊先下
clear-board = 清空棋盤


## The review

review = 覆盤
reviewing = 覆盤中
review-progress = 正在覆盤
review-begun = 正在覆盤。
review-ready = 可以開始覆盤了。
nothing-to-review = 先下幾手棋，教練就會告訴你轉折點在哪裡。
findings = 轉折點
no-findings = 這局沒有特別需要講評的一手。
previous-mistake = 上一個失誤
next-mistake = 下一個失誤
no-other-mistake = 這個方向沒有其他失誤了。
finding-title = 第 { $number } 手 · { $severity ->
    [slip] 疑問手
   *[mistake] 失誤
    [losing] 敗著
}
good-move-title = 第 { $number } 手 · 好棋
swing = 勝率 { $before }% 降到 { $after }%
finding-said = 第 { $number } 手，{ side }的{ $severity ->
    [slip] 疑問手
   *[mistake] 失誤
    [losing] 敗著
}：{ $swing }。
finding-place = { side } · { $number }/{ $total }
finding-so-far = { side } · 覆盤中…
more-actions = 更多操作
show-line = 演示變化
before-the-line = 變化開始前的局面。
caption = { $deed ->
    [open-four] 活四：擋不住了。
    [double-four] 雙四：只能擋住一邊。
    [four-three] 四三：只能擋住一邊。
    [double-three] 雙三：只能擋住一邊。
    [four] 衝四。{ opponent }必須擋。
    [three] 活三。{ opponent }必須擋。
    [trap] 衝四，而擋點是禁手。
   *[block] 擋住。
    [preparation] 做棋，準備下一波進攻。
    [defence] 嘗試防守。
}
try-another-defence = 選一個點，試試別的防法。
line-from = 第 { $number } 手起的變化
chart = 形勢走向
chart-value = 第 { $number } 手：{ $standing }
standing = { $outlook ->
    [black-wins] 黑方必勝。
    [white-wins] 白方必勝。
    [draw] 和棋。
    [black-better] 看來黑方較好。
    [white-better] 看來白方較好。
   *[even] 看來勢均力敵。
}
how-sure = 教練有多少把握？
how-sure-answer = 「必勝」和「必敗」表示每一種防守教練都算過了。「守得住」表示教練算了 { moves }以內的活三和衝四，又往後算了算，都沒找到對手的勝法。「看來」只是教練的看法。
back-to-game = 回到棋局
back-in-game = 已回到棋局。{ $status }。
back-to-review = 回到覆盤
back-in-review = 已回到覆盤。
go-back-to-play = 要落子，請先回到棋局。
go-back-first = 請先回到棋局。
summary-led-throughout = 整局看來都是{ side }較好。
summary-led = { $count ->
    [0] { side }從第 { $number } 手起一直領先。
    [1] { side }在第 { $number } 手逆轉。
   *[other] 優勢 { $count } 次易手，第 { $number } 手起{ side }一直領先。
}
summary-open = { $count ->
    [0] 雙方都沒能保持領先。
   *[other] 優勢有過易手，雙方都沒能保持。
}

summary-five = { side }在第 { $number } 手連成五子。
summary-foul = 黑方第 { $number } 手下出{ foul }禁手，白方獲勝。
summary-only-fouls = 黑方只剩禁手點可下，和棋。
summary-draw = 棋盤下滿，和棋。
summary-no-moves = 還沒有落子。
summary-unfinished = 棋局停在第 { $number } 手，沒有人連五。
summary-good = { side }第 { $number } 手 { $point } 是好棋：{ $builds ->
    [yes] 做出
   *[no] 防住
}了{ shape }。


## Lessons. Their own text is in lessons/.

lessons = 課程
learn-opened = 學習。接下來：{ $name }。{ $why }
up-next-lesson = 接下來 · 第 { $number } 課
up-next = 接下來
advice-game = 和「{ $name }」下一局
advice-resume = 你的棋局
why-last-game = 你上一局就遇到了它。
why-games = 最近 { $total } 局裡，有 { $number } 局遇到了它。
why-puzzles = 這類題目你錯了 { $number } 題。
why-due = 你的棋局裡有 { $count } 個局面可以再試一次。
why-under-way = 這一課你學到一半。
why-next = 按順序輪到這一課。
why-placed = 從作答來看，這一級比較適合你。贏了就能挑戰下一級。
why-studied = 把剛練過的用出來吧。
why-all-done = 課程都學完了。該練什麼，棋局會告訴你。
ladder = 等級
ladder-beaten = 你已戰勝「{ $name }」：第 { $number } 級，共 { $total } 級。
ladder-none = 已經會下了？五個局面幫你找到對手。
placement = 測測你的等級
series-place = 第 { $number } 題，共 { $total } 題
practice-heading = 練習
trend = 每局失誤
trend-level = 大約 { $number } 次，和之前一樣。
trend-changed = 現在大約 { $after } 次，之前是 { $before } 次。
trend-games = 最近 { $number } 局
trend-counts = 從最早的一局起：{ $list }。
start-lesson = 開始上課
lessons-done = 已學完 { $number }/{ $total } 課
back-to-learn = 回到「學習」
lessons-failed = 無法載入課程。請檢查網路後再試一次。
lesson-title = { $topic ->
   *[five] 連成五子
    [block-four] 擋住衝四
    [open-three] 活三
    [broken-three] 跳三
    [which-end] 該擋哪一端
    [double-three] 雙三
    [four-three] 四三
    [fours] 連續衝四
    [threats] 追勝
    [counter-four] 反四
    [quiet-moves] 做棋
    [first-moves] 開局前幾手
    [crossings] 兩線交叉點
    [initiative] 保持先手
    [block-and-build] 攻守兼備
    [early-defence] 提前防守
    [playing-white] 執白下法
    [fouls] 連珠的禁手
    [foul-traps] 逼禁
    [caro] 越式：被擋的五連
}
lesson-suggested = 課程：{ $name }
lesson-heading = 第 { $number } 課
lesson-status = { $name }，{ $number }/{ $total }
lesson-done = 已完成
lesson-right = { $is-advice ->
    [yes] 好選擇
   *[no] 下得好
}
lesson-wrong = { $is-advice ->
    [yes] 換一手試試
   *[no] 不是這一手
}
lesson-good = 很好。
go-on-to-win = { opponent }應了 { $reply }。接著請在 { moves }內獲勝。
previous-part = 上一個局面
next-part = 下一個局面
practise = 做題目練習
back-to-puzzle = 回到題目
back-from-lesson = 已離開課程。{ $status }。
mistakes = 你的失誤
mistakes-start = 再試一次
mistakes-due = { $number } 題待重做
mistakes-none-today = 今天的做完了
mistakes-after-a-game = 來自你的棋局
mistakes-see-all = 查看全部
mistakes-waiting = 待掌握：{ $number }
mistakes-not-kept = 重新整理後會消失
mistakes-about = 每天大約五題。每一題會隔得越來越久再出現，直到你連續四次一次答對。
mistakes-none = 現在沒有。下完一局，或開啟匯入的棋局，選出你是哪一方。
mistakes-kept-with-games = 只有保留棋局，這些練習才會保留。
mistake-title = 你的棋局，第 { $number } 手
mistake-against = 對手「{ $name }」，第 { $number } 手
mistake-played = 你當時下在 { $point }。
mistake-played-against = 和「{ $name }」下時，你下在 { $point }。
mistake-played-turned = 這是你的棋局轉了個方向，你下的是 { $point }。
mistake-in-the-game = 棋局中：
mistake-when = { $count ->
    [0] 現在就能做。
    [1] 明天再出現。
   *[other] { $count } 天後再出現。
}
mistake-learned = 這一題你已經掌握了。
mistake-dismiss = 不再出現
mistake-dismissed = 不會再出現了。
mistake-is-back = 已放回清單。
whose-side = 其中一方是你嗎？這一方的失誤會加入「學習」。
side-claimed = 你是{ side }。如有失誤，會加入「學習」裡的「你的失誤」。


## Puzzles and Try again

puzzles = 題目
loading = 載入中
puzzles-failed = 無法載入題目。請檢查網路後再試一次。
puzzles-damaged = 題庫檔案的第 { $number } 行已損毀。
kind-defence = 找出防守
kind-quiet = 做棋取勝
puzzle-heading = 第 { $number } 題
puzzle-heading-under = { $name } { $number }
puzzle-title = 第 { $number } 題，共 { $total } 題{ $daily ->
    [easy] ，今日簡單題
    [hard] ，今日難題
   *[no] { "" }
}{ $solved ->
    [yes] ，已解出
   *[no] { "" }
}
todays-puzzle = 今日題目
puzzles-solved = 已解出：{ $number } 題
previous-puzzle = 上一題
next-puzzle = 下一題
no-previous-puzzle = 前面沒有題目了。
easy-of-the-day = 今日簡單題
hard-of-the-day = 今日難題
share-puzzle = 分享這一題
puzzle-unknown = 找不到連結裡的題目，所以換了一題。
puzzle-copied = 你看過解答，所以這題不計入。
puzzles-rise = 下一題會更難。
kind-mixed = 混合
puzzle-difficulty = 難度
puzzle-kind = 題型
puzzle-kind-option = { $name }（{ $number }/{ $total }）
try-again = 再試一次
try-move-again = 重下第 { $number } 手
go-on = 繼續
show-solution = 看解答
side-to-win = { side }先下，取勝
side-to-defend = 輪到{ side }防守
checking = 正在檢查這一手
solved = 解出來了
not-proven = 未證實
not-that-move = 不是這一手
solution = 解答
wait-for-ruling = 請稍等，正在檢查你的這一手。
retry-first = 想重下這個局面，請按「再試一次」或「悔棋」。
attempt-taken-back = 已收回。{ $status }。
nothing-to-step = 這裡沒有棋步可以逐手查看。
refutation-moves = 變化：{ $line }
solution-moves = 解答：{ $line }
solution-wins = { $point } 能{ with }獲勝。
solution-holds = { $point } 守得住。
solution-is-better = { $point } 更好。

task-win = { $count ->
    [1] { side }先下，請做出五連。
   *[other] { side }先下，請{ by }在 { moves }內獲勝。
}
task-hold = { side }先下。找出一手棋，讓{ opponent }沒有必勝的下法。
task-match = { side }先下。找出更好的一手。
goal-win = { $count ->
    [1] 做出五連。
   *[other] { by }在 { moves }內獲勝。
}
goal-hold = 找出一手棋，讓{ opponent }沒有必勝的下法。
goal-match = 找出更好的一手。
by = { $attack ->
    [fours] 用[連續衝四](fours)
    [any] 用任何下法
   *[threats] 用[活三和衝四](threats)
}

ruling-illegal = 不能這樣下：{ $reason }。
ruling-five = { $attempt } 連成五子。
ruling-foul = { $attempt } 是{ foul }[禁手](fouls)。黑方要避開[禁手](fouls)。
ruling-forbidden-block = { $attempt } 靠[逼禁](fouls)獲勝：黑方擋 { $block } 會形成{ foul }。
ruling-draws = { $attempt } 只能和棋。
ruling-wins = { $slower ->
    [yes] { $attempt } 也必勝，不過還有更快的下法。
   *[no] { $attempt } 必勝。
}
ruling-triumphs = { $attempt } 在 { moves }內必勝。
ruling-as-good = { $attempt } 看來不比任何一手差。
ruling-loses = { $attempt } 必敗：{ opponent } { moves }內獲勝。
ruling-misses-win = { $attempt } 錯過了 { moves }內必勝的機會。
ruling-looks-worse = { $attempt } 看來{ $looks-lost ->
    [yes] 會輸
   *[no] 不太好
}。
ruling-answered = { opponent }會下 { $reply }。
ruling-idle = { $attempt } 沒有任何作用。
ruling-idle-loses = { $attempt } 沒有任何作用，必敗。
ruling-all-lose = 這裡下哪都會輸。
ruling-escapes = 不是 { $attempt }：{ opponent }應 { $reply } 後，沒找到必勝的下法。
ruling-gains-time = { $attempt } [衝四](block-four)，{ opponent }擋在 { $reply }。這只是爭取時間，現在請找出防守。
ruling-holds = { $attempt } 守得住：沒找到{ opponent }必勝的下法。
ruling-resists = { $attempt } 只能多撐一會兒，這局看來還是會輸。
ruling-looks-won = { $attempt } 看來也能贏，但未能證明。
ruling-win-unproven = 未證實：計算結束時，還無法確定 { $attempt } 能否獲勝。
ruling-hold-unproven = 未證實：計算結束時，還無法確定 { $attempt } 是否守得住。
cause-makes = 它{ crossing }做出{ shape }。
cause-takes = 它搶占了{ opponent }做出{ shape }的點。
cause-unblocked = 它沒有擋{ opponent }的{ $threat ->
    [broken-three] [跳三](broken-three)
    [open-three] [活三](open-three)
   *[other] [衝四](block-four)
}。
cause-wrong-block = [擋錯了位置](which-end)：{ opponent }能在 { $point } 做出{ shape }。
cause-leaves = 它把 { $point } 留給{ opponent }，讓對方{ crossing }做出{ shape }。
cause-initiative = 它讓出了先手：{ opponent }在 { $point } 用{ shape }搶先進攻。
cause-chain = { opponent }從 { $first } 開始進攻，最後在 { $point } 做出{ shape }。
cause-trap = 它落入[逼禁](fouls)：白方在 { $point } 衝四，擋點 { $block } 是{ foul }。
cause-spent = 它白白用掉一個{ $is-a-four ->
    [yes] 衝四
   *[no] 活三
}：{ opponent }擋在 { $point }{ $builds ->
    [yes] ，還做出{ shape }
   *[no] { "" }
}。
cause-missed = 下 { $point } 就能{ crossing }做出{ shape }。
cause-missed-chain = 從 { $first } 開始進攻，最後能在 { $point } 做出{ shape }。
cause-apart = 它離所有棋子都遠。{ $best } 則[緊貼](first-moves){ opponent }的 { $point }。
cause-lines = 和 { $best } 比一比。
crossing = { $kind ->
    [two-open-twos] { "" }
   *[other] { $is-a-crossing ->
        [yes] 在兩線交叉處
       *[no] { "" }
    }
}


annotate = 加上註解
annotate-about = 為目前這一手寫註解，並選擇點棋盤時放什麼。
back-to-analysis = 返回分析
comment = 註解
pen = 點擊時放置
pen-move = 棋子
pen-label = 標籤
pen-text = 標籤文字，留空則從 A 開始
sign-removed = 已清除標記
details = 對局者與結果
details-event = 賽事
details-date = 日期
details-result = 結果
details-no-result = 以棋盤為準
line-up = 上移變化
line-down = 下移變化
line-moved = 變化已移動。
line-not-moved = 那一側沒有其他變化。
edit-set-up = 修改初始局面
set-up-changed = 初始局面已修改。{ $count ->
    [0] 所有著手都已保留。
   *[other] 已刪去 { $count } 手不再合法的著手。
}
study = 分享研究或題目
study-link = 研究
study-about = 包含所有變化、註解和標記，開啟時停在目前這一手。
study-too-long = 這份研究太長，放不進連結。請用檔案傳送。
problem = 題目
problem-about = 只含目前局面。對方試著下，由教練評判。
problem-loading = 正在準備題目…
embed = 複製嵌入碼
embed-copied = 已複製程式碼，請貼到網站的 HTML 中。
embed-not-copied = 瀏覽器無法複製。程式碼是 { $text }
publish-failed = 暫時無法產生。請檢查網路後再試。
paper = 棋圖與列印
diagram = 棋圖
diagram-numbers = 手數
diagram-no-numbers = 不顯示
diagram-from = 從第 { $number } 手起
diagram-cropped = 只保留棋子周圍
diagram-plain = 黑白
save-as = 儲存 { $name }
print-game = 列印棋局
print-worksheet = 列印練習卷（{ $number }）
worksheet = 練習卷
worksheet-answers = 解答
worksheet-about = 要做練習卷，請在學習中加入題目，或在分析中加入局面。
worksheet-toggle = { $is-on-it ->
    [yes] 移出練習卷
   *[no] 加入練習卷
}
worksheet-added = 已加為練習卷第 { $number } 題。
worksheet-answer = 解答是 { $points }。
worksheet-no-answer = 請先擺出解答，再退回這裡。局面之後的著手就是解答。
worksheet-removed = 已移出練習卷。
worksheet-full = 練習卷最多 { $number } 題。
worksheet-clear = 清空練習卷
worksheet-cleared = 練習卷已清空。
