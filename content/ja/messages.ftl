language = ja
language-name = 日本語
language-choice = 言語
language-offer = 日本語で読む
page-translated = このページはAIモデルが英語から翻訳したもので、日本語を母語とする人による確認は受けていません。
language-not-changed = 言語は変更しませんでした。ブラウザの保存領域が使えないかいっぱいで、対局が失われてしまうためです。


## Phrases. Other messages include these and lend them their arguments, so a language may have
## more or fewer. $side is black or white.

side = { $side ->
    [black] 黒
   *[white] 白
}
opponent = { $side ->
    [black] 白
   *[white] 黒
}
moves = { $count }手
at-most = { $count ->
    [1] { "" }
    [2] { "" }
    [3] { "" }
    [4] { "" }
   *[other] 以内
}


## Lists. $first may itself be a list.

join-sentences = { $first }{ $next }
join-comma = { $first }、{ $next }
join-clauses = { $first }、{ $next }
join-semicolon = { $first }。{ $next }
join-and = { $first }、{ $next }
join-or = { $first }または{ $next }
full-stop = { $clause }。


## The page around the game

page-title = 五目並べ：ブラウザで対局
page-description = コンピューターや友だちと五目並べで遊べます。ブラウザだけで動き、何もアップロードしません。マウス、タッチ、キーボード、スクリーンリーダーに対応しています。
page-preview = コンピューターと、または友だちと、静かに一局。何もアップロードしません。
page-picture = 木の盤に並んだ黒石と白石
site-name = 五目並べ
site-tagline = 5つ並べたら勝ち。
site-promise = ブラウザで動作。データ送信なし。
page-footer = アカウント登録も、広告も、追跡もありません。MITまたはApache 2.0ライセンスの自由ソフトウェアです。
still-loading = 読み込み中…
page-no-script = このゲームにはJavaScriptが必要ですが、オフになっています。オンにして再読み込みしてください。
page-no-wasm = ゲームを開始できませんでした。WebAssemblyが必要ですが、このブラウザでは使えないか、オフになっています。
page-no-program = プログラムを読み込めず、ゲームを開始できませんでした。接続を確かめて再読み込みするか、新しいブラウザでお試しください。
page-slow = ゲームの読み込みに時間がかかっています。
page-load-again = 再読み込み
page-crashed = 申し訳ありません。ページの不具合でゲームが止まりました。
page-reopen = 対局を開き直す
app-description = コンピューターや友だちと遊べる五目並べ。
diagram-stones = { side }は{ $points }。
diagram-rings = 丸印は{ $points }。


## The board. A cell's name is its point and content, then its marks, with commas between.

board = 五目並べの盤
board-row = { $number }行目
board-edge = { $edge ->
    [top] 上
    [bottom] 下
    [left] 左
   *[right] 右
}の端です。
cell-empty = { $point }、石なし
cell-stone = { $point }、{ side }
mark-last-move = 直前の手
mark-winning = 勝ちの並び
mark-number = { $number }手目
mark-hint = ヒント
mark-named = 目印
mark-band = 目印の並び
mark-label = ラベル { $text }
mark-symbol = { $symbol ->
    [triangle] 三角
    [square] 四角
    [circle] 丸
   *[cross] バツ
}
mark-unconfirmed = 選択中
mark-branch = 変化あり
mark-allowed = 置ける範囲
mark-offered = 五珠の候補
mark-candidate = { $is-threat ->
    [yes] ねらい
   *[no] { $count ->
        [1] 最善手
        [2] 第2候補
       *[3] 第3候補
    }
}、{ $prospect }
mark-forbidden = 黒の禁手、{ foul }
mark-foul = 禁手の形の一部
mark-five = { side }が打つと五連
mark-open-four = { side }が打つと棒四
fit-board = 盤全体


## The status. Other messages take it as $status, so it has no full stop.

side-name = { side }
side-wins = { side }の勝ち
side-wins-by = { $means ->
    [resignation] { side }の勝ち（投了）
    [time] { side }の勝ち（時間切れ）
    [forfeit] { side }の勝ち（反則）
   *[unsaid] { side }の勝ち
}
draw = 引き分け
result-disputed = { $status }（棋譜と不一致）
side-to-play = { side }の番
your-move = あなたの番
you-win = あなたの勝ち
you-lost = あなたの負け
computer-thinking = コンピューターが考え中
looking-back = { $total }手中{ $number }手目
last-move = 直前の手：{ $point }
last-move-none = 直前の手：–


## Rules and starts

rule-name = { $rule ->
    [standard] ちょうど五
    [renju] 連珠
    [caro] カロ
   *[freestyle] 禁手なし
}
rule-choice = ルール
rule-about = { $rule ->
    [standard] 6つ並べても勝ちになりません
    [renju] 黒には禁手があります
    [caro] 両端をふさがれた五は勝ちになりません
   *[freestyle] 5つ以上並べば勝ちです
}
rule-named = ルール：{ $name }。
use-rule = { $name }にする
rule-changed = { $is-whole ->
    [yes] この対局のルールを「{ $name }」にしました。
   *[no] この対局のルールを「{ $name }」にしました。ルールに合わない手順があるため、変化は省きました。
}{ $status }。
rule-does-not-fit = 「{ $name }」では途中で終わってしまう対局なので、新しい対局を始めました。「前の対局を復元」で元に戻せます。
analyse-under = 検討：{ $name }

foul = { $foul ->
    [overline] 長連
    [double-four] [四々](four-three)
   *[double-three] [三々](double-three)
}
from-to = { $first }から{ $last }
forbidden = { $point }は禁手です。{ foul }になります（{ $list }）。
forbidden-points = 黒の禁手は{ $points }です。
overline-wins-nothing = このルールでは、6つ以上並べても勝ちになりません。
closed-five-wins-nothing = この五は両端をふさがれているので、勝ちになりません。
lost-by-foul = 黒の{ $point }は{ foul }の禁手です。

start-choice = 始め方
size-choice = 盤の大きさ
head-start-choice = 置き石
head-start-about = { $is-alone ->
    [yes] あなたの石を先に置きます
   *[no] 黒石を先に置きます
}
start-name = { $system ->
   *[empty] 石なし
    [even] 互角の序盤
    [swap2] Swap2
    [soosyrv-8] ソーソロフ8
    [taraguchi-10] タラグチ10
}
start-about = { $system ->
   *[empty] 石を置かずに始めます
    [even] 互角になるよう数手を置きます
    [swap2] 一人が並べ、相手が色を選びます
    [soosyrv-8] 連珠：五珠は8題まで
    [taraguchi-10] 連珠：1手ごとに交代できます
}
dealing = 配置中
opening-dealt = 最初の配置は{ $list }です。
opening-failed = コンピューターは今、序盤を打てないため、通常の対局になります。
opener-choice = 最初に置く側
opener = { $computer-opens ->
    [yes] コンピューターから
   *[no] あなたから
}
swap-openers = 置く側を交代
swap2-place = { $is-alone ->
    [yes] { $seat ->
        [first] 石を3つ置いてください。次にコンピューターが色を選びます。
       *[second] 石をあと2つ置いてください。次にコンピューターが色を選びます。
    }
   *[no] { $seat ->
        [first] 1人目は石を3つ置いてください。次に2人目が色を選びます。
       *[second] 2人目は石をあと2つ置いてください。次に1人目が色を選びます。
    }
}
swap2-choose = { $is-alone ->
    [yes] { $seat ->
        [first] 黒か白を選びます。次に打つのは白です。
       *[second] 色を選ぶか、石を2つ足してコンピューターに選ばせます。
    }
   *[no] { $seat ->
        [first] 1人目が黒か白を選びます。次に打つのは白です。
       *[second] 2人目は色を選ぶか（次は白の番）、石を2つ足して1人目に選ばせます。
    }
}
choose-colour = 色を選ぶ番
take = { side }を選ぶ
add-two = 2つ足す
swap2-computer-takes = コンピューターは{ side }を選びました。
swap2-computer-adds = コンピューターは石を2つ足しました（{ $list }）。
swap2-you-have = あなたが{ side }、コンピューターが{ opponent }です。
swap2-place-for-a-friend = { $seat ->
    [first] 石を3つ置いてください。次に友だちが色を選びます。
   *[second] 石をあと2つ置いてください。次に友だちが色を選びます。
}
swap2-choose-with-a-friend = { $seat ->
    [first] 黒を選ぶか、白を選んで次の手を打ちます。
   *[second] 色を選ぶか、石を2つ足して友だちに選ばせます。
}
swap2-first-has = 1人目が{ side }、2人目が{ opponent }です。
swap2-failed = コンピューターは今、形勢を判断できないため、白を選びます。
hint-after-swap2 = ヒントは色が決まってから使えます。
seat-does = { $seat ->
    [first] 1人目
   *[second] 2人目
}：{ $task }
opening-place = { side }石を{ $count ->
    [1] 天元のH8に
    [15] 好きな場所に
   *[other] 中央の{ $count }×{ $count }に
}置いてください。
opening-too-far = この石は{ $count ->
    [1] 天元のH8
   *[other] 中央の{ $count }×{ $count }
}にしか置けません。
opening-swap = 色を選んでください。次は{ side }の番です。
opening-swap-before-offers = 色を選んでください。黒は五珠を{ $count }題出します。
opening-swap-or-ten = 色を選ぶか、黒のまま五珠を10題出してください。
opening-declare = 黒が出す五珠を何題にしますか。
opening-offer = 黒の五珠を出してください。あと{ $number }題です。
opening-keep = 残す五珠を選びます：{ $points }。
choose-number = 題数を選ぶ番
fifth-move = 五珠
offer-ten = 10題
fifth-offered = { $point }を出しました。
fifth-offered-already = { $point }はもう出しています。「戻す」で取り消せます。
fifth-symmetrical = { $point }は{ $twin }と対称で、回転や反転で同じ形になります。
fifth-not-offered = { $point }は候補にありません。印のある手から選んでください。
opening-name = { $name }（{ $is-direct ->
    [yes] 直接
   *[no] 間接
}{ $number }号）
opening-names = 寒星|渓月|疎星|花月|残月|雨月|金星|松月|丘月|新月|瑞星|山月|遊星|長星|峡月|恒星|水月|流星|雲月|浦月|嵐月|銀月|明星|斜月|名月|彗星

set-up-won = その局面はもう勝負がついています。{ $points }に{ side }の五連があります。
set-up-no-move = その局面には、もう打てる場所がありません。


## Playing

tabs = メニュー
tab-play = 対局
tab-learn = 学ぶ
tab-analyse = 検討
menu = メニュー
close = 閉じる
how-to-play = 遊び方
first-move = 5つ並べば勝ち。打つ場所を選びましょう。
caro-offer = { "" }

opponent-choice = 対戦相手
play-computer = 1人で対局
two-players = 2人で対局
mode-note = 切り替えると新しい対局になります。
mode-note-short = 新規対局を開始
level-beginner = 入門
level-casual = 初級
level-club = 中級
level-expert = 上級
level-master = 達人
step-name = { $name }{ $number }
level-about = { $level ->
    [beginner] 狙いを見落とす
   *[casual] 気軽に一局
    [club] 先を読む
    [expert] ミスを逃さない
    [master] 全力で打つ
}
step-of = 段階 { $number }/{ $total }
steps-beaten = { $total }段階中{ $number }段階クリア
steps-note = 置き石・ヒント・「戻す」・検討・「四と活三を表示」なしで勝つと、その段階はクリアです。
step-beaten = { $name }、クリア済み
start-against = { $name }と対局開始
start-game = 対局開始
keep-game = 変更してこの対局を続ける
more = その他
try-step = { $name }と対局
step-offered = 次は{ $name }と対局してみませんか。
new-game-against = { $name }との新しい対局です。
undo = 戻す
redo = 進める
hint = ヒント
new-game = 新規対局
play-again = もう一局
swap-colours = 黒白を交代
restore-previous = 前の対局を復元

move-by = { side }{ $point }
played = { side }{ $point }。
pass = パス
side-passes = { side }はパスしました。
illegal-taken = { $point }にはもう石があります
illegal-game-over = 対局は終わっています
illegal-pass = パスできるのは連珠だけです
point-chosen = { $point }を選択中。もう一度選ぶと打ちます。
wait-for-computer = お待ちください。コンピューターが考え中です。
game-is-over = 対局は終わっています。{ $status }。
cannot-play-earlier = これは途中の局面です。「戻す」で最新の局面に戻ります。この局面から続けるには「ここから打つ」を選んでください。
took-back = { $points }を取り消しました。{ $status }。
nothing-to-undo = 戻せる手はありません。
put-back = { $points }を置き直しました。{ $status }。
nothing-to-redo = 進められる手はありません。
new-game-begun = 新しい対局です。
new-game-as = 新しい対局です。あなたは{ side }です。
previous-restored = 前の対局を復元しました。{ $status }。
back-at-latest = 最新の局面に戻りました。{ $status }。
level-failed = { $name }が今は動かないため、この手は初級が打ちます。
coach-failed = 今はコーチを使えません。接続を確かめて、もう一度お試しください。
reload = 対局を残して再読み込み

result-won = { $name }に{ moves }で勝ちました。
result-lost = おつかれさま。感想戦で勝負の分かれ目を見て、再挑戦できます。
result-five = { side }が{ $count }手で{ $length ->
    [five] 五連
   *[more] 6つ以上の並び
}を作りました。
result-draw = { $is-full ->
    [yes] 五連ができないまま、盤が埋まりました。
   *[no] 残りの点はすべて黒の禁手です。
}
result-passes = 双方がパスしました。
score = 成績は黒{ $black-wins }勝、白{ $white-wins }勝です。

link-your-move = { $count ->
    [0] 局面を読み込みました。
   *[other] { moves }の棋譜を読み込みました。
}あなた（{ side }）の番です。
link-send-back = 打った手を友だちに送りましょう。
send-move = 手を送る
link-copied-to-send = リンクをコピーしました。友だちへのメッセージに貼り付けてください。
send-again = もう一度送る
where-choice = 相手の場所
where-about = { $by-link ->
    [yes] 1手ごとにリンクを送ります
   *[no] 交代で打ちます
}
on-this-device = この端末で
by-link = リンク対局
your-name = あなたの名前（任意。リンクに入ります）
link-ready = 送信できます
link-sent = 送信済み
link-await-reply = 友だちの手はリンクで届きます。
link-against = あなたは{ side }、相手は{ $name }さんです。
link-play-and-send = あなたは{ side }です。1手打って送りましょう。
link-is-older = これは古いリンクです。この対局には先の局面があります。
link-to-latest = 先の局面へ
link-differs = このリンクは手元の手順と違います。手元の手順は変化として残しました。
wait-for-friend = 友だちの番です。


## Hints. $side is the one that asks. An idea never names the point.

hint-looking = ヒントを探しています。
hint-press-again = もう一度押すと場所がわかります。
hint-point = { $point }に打ちましょう。
hint-elsewhere = ヒントは自分の対局で使えます。

hint-five = { side }は{ along }の[五連を作れます](five)。
hint-win = { side }は{ formation }を作れば勝ちです。
hint-long-win = { side }は{ formation }から始めて、{ moves }{ at-most }で必勝です。
hint-chain = { side }は{ moves }{ at-most }で必勝です{ with }。まず{ formation }から。
hint-block-and-win = { side }は[四を止める](block-four)必要がありますが、それでも計{ moves }{ at-most }で必勝です。
hint-block = { opponent }が{ along }の[五連をねらって](block-four)います。{ side }は止めましょう。
hint-block-loses = 止めても{ opponent }の必勝です。
hint-threat = { opponent }が{ formation }をねらっています。
hint-long-threat = { opponent }が{ formation }からの必勝手順をねらっています。
hint-lost = どう守っても必敗ですが、一番ねばれる手があります。
hint-looks-lost = どう守っても負けのようですが、ねばる余地はあるかも。
hint-gain-time = [四で時間をかせぐ](block-four)のがよいようです。
hint-stop = { side }は防ぎましょう。
hint-no-threat-yet = { side }は慎重に打つ場面です。
hint-first-move = [どの方向にものばせる場所](first-moves)から始めるのがよいようです。
hint-build = { formation }を作るのがよいようです。
hint-spoil = { opponent }に{ formation }を作らせないのがよいようです。
hint-new-line = [新しい並び](quiet-moves)を作るのがよいようです。
hint-forbidden-block = 白は[ハメ手](fouls)で勝てます。[五連をねらえば](block-four)、黒が止める点は{ foul }になります。

coach-forbidden-block = 最後は[ハメ手](fouls)です。黒が[四を止める](block-four)点は{ foul }になります。
coach-avoid-fouls = 黒は[禁手](fouls)に注意。打てない点が{ $count }か所あります。

formation = { $kind ->
    [five] { along }の[五連](block-four)
    [open-four] { along }の[棒四](open-three)
    [four] [{ along }の四](block-four)
    [broken-three] { along }の[飛び三](broken-three)
    [open-three] { along }の[活三](open-three)
    [three] [{ along }の三](open-three)
    [open-two] { along }の[二連](quiet-moves)
    [two] [{ along }の二](quiet-moves)
   *[stone] { along }の足がかり
    [double-four] [四々](four-three)
    [four-three] [四三](four-three)
    [double-three] [三々](double-three)
    [two-open-twos] [2つの二連](quiet-moves)
}
shape = { $kind ->
    [five] [五連](block-four)
    [open-four] [棒四](open-three)
    [four] [四](block-four)
    [broken-three] [飛び三](broken-three)
    [open-three] [活三](open-three)
    [three] [三](open-three)
    [open-two] [二連](quiet-moves)
    [two] [二](quiet-moves)
   *[stone] 足がかり
    [double-four] [四々](four-three)
    [four-three] [四三](four-three)
    [double-three] [三々](double-three)
    [two-open-twos] [2つの二連](quiet-moves)
}
# An aside in brackets, at the end of a sentence.
with = { $tactic ->
    [open-four] （[棒四](open-three)）
    [double-four] （[四々](four-three)）
    [four-three] （[四三](four-three)）
    [double-three] （[三々](double-three)）
    [fours] （[四追い](fours)）
    [threats] （[追い詰め](threats)）
    [quiet] （[含み手](quiet-moves)を含む）
   *[other] { "" }
}
along = { $direction ->
    [row] 横
    [column] 縦
   *[other] 斜め
}


## Moves and sharing

move-list = 棋譜
move-entry = { $number }. { $point }
move-entry-spoken = { $number }手目、{ $point }、{ side }
move-entry-with-others = { $entry }、ほかの手が{ $count }通り
no-moves = まだ打った手はありません。
step-first = 最初へ
step-previous = 前へ
step-next = 次へ
step-last = 最新へ
empty-board = 石のない盤です。
starting-position = 編集した開始局面です。
stepped-to = { $total }手中{ $number }手目、{ $played }
play-from-here = ここから打つ
play-computer-from-here = ここからコンピューターと対局
already-latest = すでに最新の局面です。
playing-from-here = ここから打ちます。{ $status }。
over-here = この局面で対局は終わっています。前の手に戻ってください。
playing-computer-as = あなたは{ side }で、コンピューターと対局します。{ $status }。

share-and-export = 共有と書き出し
share = リンクを共有
share-position = この局面を共有
share-earlier = { $number }手目を共有
link-copied = リンクをコピーしました。
earlier-link-copied = { $number }手目へのリンクをコピーしました。
link-holds-moves = リンクに入るのは手順だけです。SGFなら対局者と結果も残せます。
link-not-copied = このブラウザではコピーできませんでした。リンクはこちらです： { $link }
save-picture = 画像を保存
export-text = テキストで保存
export-sgf = SGFで保存
export-psq = PSQで保存
nothing-to-export = 書き出せる手がまだありません。
saving-file = { $name }を保存します。
only-the-main-line = 保存されるのは本譜だけです。SGFなら変化、コメント、印、名前、結果も残せます。
only-side-lines = 本譜に手がありません。変化を保存できるのはSGFだけです。
psq-cannot-hold-set-up = 編集した局面はPSQでは保存できません。テキストかSGFで保存してください。
psq-cannot-hold-pass = パスはPSQでは保存できません。テキストかSGFで保存してください。
file-not-saved = このブラウザでは{ $name }を保存できませんでした。

import = 取り込む
import-record = 棋譜
import-example = h8 i9 g7、またはSGF、PSQ
import-load = 読み込む
import-file = またはファイルを選ぶか、ページにドロップ
one-file-only = 読み込みませんでした。ファイルは1つずつドロップしてください。
file-unreadable = そのファイルは読み取れませんでした。
link-unplayable = このリンクには、再現できる対局がありません。{ $reason }
position-loaded = 局面を読み込みました。{ $status }。
import-reading = 棋譜を読み込み中…
import-progress = 棋譜を読み込み中… { $number }%
code-page = shift_jis
import-failed = 棋譜を読み取る機能が今は動かないため、読み込めませんでした。接続を確かめて、もう一度お試しください。
game-loaded = { moves }の棋譜を読み込みました。{ $status }。
library-loaded = { $count }手のライブラリを読み込みました。
collection-imported = { games }を取り込みました。{ $opens-first ->
    [yes] 盤にあるのは1局目です。残りがあれば「自分の対局」に入っています。
   *[no] 「自分の対局」をご覧ください。
}
collection-repeats = 重複していた{ games }は追加していません。
collection-pasted = 貼り付けた対局
games = { $count }局

my-games = 自分の対局
games-none = まだありません。1手打つと、その対局がここに入ります。
games-found = { $count ->
    [0] 該当する対局はありません。
   *[other] { games }。
}
games-find = 名前で探す
games-group = 棋譜集
games-own = 自分で打った対局
games-result = 結果
games-any = すべて
games-more = さらに表示
games-you-won = { $won ->
    [yes] 勝ち
   *[no] 負け
}
games-side-won = { side }の勝ち
games-unfinished = 途中
games-computer = コンピューター
games-damaged = 壊れた対局
games-export = そのまま書き出す
games-opened = 対局を開きました：{ $name }。{ $status }。
games-rename = 名前を変更
games-title = 対局の名前
games-save-title = 保存
games-renamed = 名前を変更しました。
games-delete-group = この棋譜集を削除
games-deleted = { games }を削除しました。
games-set-up = 編集した局面
games-loaded = 読み込んだ対局
games-length = { moves }
games-delete = 削除
games-button = { $label }：{ $summary }
games-put-back = 元に戻す
games-are-back = { games }を一覧に戻しました。
export-all = 全対局を書き出す
keep-games = 対局を保存する
keep-about = { $is-on ->
    [yes] このブラウザに残ります。どこにも送信されません。
   *[no] オフの間は、ページを閉じたり再読み込みしたりすると消えます。
}
keep-offer = 対局をこの端末に保存しますか？
keep-yes = 保存
keep-no = あとで
keep-turned-on = 対局をこの端末に保存するようにしました。
keep-turned-off = ページを閉じたり再読み込みしたりすると、{ games }が消えます。
unsaved = 未保存です。
unsaved-about = ブラウザの保存領域が使えないかいっぱいのため、最新の変更を保存できていません。バックアップには含まれます。
save-damaged = この端末の保存データの一部が壊れていました。残りは読み込みました。壊れた部分は「自分の対局」から書き出せます。
backup-save = バックアップを保存
backup-restore = バックアップを復元
backup-restored = バックアップを設定と学習記録ごと復元しました。追加した対局は{ games }です。
backup-damaged = 壊れていた{ games }は、その旨を付けて一覧に入れました。
backup-cut-short = ファイルが途中で切れているため、新しい対局が欠けているかもしれません。
backup-newer = このページの新しいバージョンのバックアップなので、復元できませんでした。再読み込みしてからお試しください。


## Records. $quote is a piece of the record, in the marks of `quotation`.

quotation = 「{ $text }」
quotation-cut = 「{ $text }…」
record-too-large = 棋譜が{ $number } MBを超えています。
record-not-text = UTF-8のテキストファイルではありません。座標のテキスト、SGF、PSQのどれかで保存してください。
record-encoding = 棋譜の名前やコメントに、UTF-8以外の文字コードが使われています。UTF-8で保存してください。
record-unknown = 棋譜に読み取れる手がありません。h8 i9のような座標のテキスト、SGF、PSQを使ってください。
record-other-game = { $quote }とあるので、五目並べの棋譜ではないようです。
record-no-moves = 棋譜に手がありません。
record-size = { $width }×{ $height }の盤の棋譜です。使えるのは9×9から20×20までの正方形の盤で、連珠は15×15だけです。
record-size-assumed = 棋譜に盤の大きさがないので、{ $number }×{ $number }の盤にしました。
record-size-unreadable = 棋譜の盤の大きさ{ $quote }を読み取れません。
record-set-up-won = 開始局面でもう勝負がついています。{ $point }から{ side }の五連があります。
record-set-up-unreadable = 開始局面の{ $quote }を読み取れません。
record-set-up-twice = 開始局面の{ $point }に、黒石と白石の両方があります。
record-set-up-late = { $number }手目のあとで局面が編集されています。石を配置できるのは最初だけです。
record-other-start = 開始局面が本譜と違います。
record-not-a-point = { $number }手目の{ $quote }は座標ではありません。
record-off-board = { $number }手目の{ $quote }は盤の外です。
record-taken = { $number }手目の{ $point }には、もう石があります。
record-after-draw = { $number }手目の{ $point }は、引き分けになったあとの手です。
record-after-five = { $number }手目の{ $point }は、五連ができたあとの手です。
record-after-foul = { $number }手目の{ $point }は、黒が禁手で負けたあとの手です。
record-out-of-turn = { $number }手目は{ opponent }の番ですが、{ side }の手になっています。
record-pass = { $number }手目はパスですが、パスできるのは連珠だけです。
record-damaged = 棋譜の{ $number }行目、{ $quote }の部分が壊れています。
record-cut-short = 棋譜が途中で切れています。閉じていないかっこがあります。
record-last-move-cut-short = 棋譜の最後の手が途中で切れています。
record-moves-missing = ファイルが途中で切れています。{ $total }手のうち{ $number }手しかありません。
record-too-many-moves = 1局に入るのは、変化を含めて{ $number }手までです。
record-many-games = 棋譜には{ games }入っています。1局目を読み込みました。
record-past-six = { $count ->
    [1] 6つ並んだあとも対局が続き、ルールの指定もないため、「ちょうど五」のルールで読み込みました。
   *[other] { $count }局は、6つ並んだあとも対局が続き、ルールの指定もないため、「ちょうど五」のルールで読み込みました。
}
record-past-closed-five = 両端をふさがれた五のあとも対局が続くので、ルールはカロにしました。
record-unknown-rule = 棋譜のルール{ $quote }には対応していません。
record-other-winner = 棋譜にルールの指定がありません。「{ $name }」なら{ side }の勝ちです。
record-no-other-winner = 棋譜にルールの指定がありません。「{ $name }」なら勝負はついていません。
record-garbled-words = UTF-8でない名前やコメントがあり、一部を読み取れませんでした。
record-code-page = 文字コードの指定がありません。文字化けするときは、コメントの言語のページで開いてください。
record-library-cut-short = ライブラリが途中で切れています。
record-study-damaged = 研究のリンクが切れているか壊れています。送り直すか、ファイルで送ってもらってください。
record-too-many-words = コメントの一部を省きました。1局に入るのは16 MBまでです。
record-stray-text = 対局の外にある文字は省きました。
record-comments = コメントは省きました。
record-link-shortened = リンクが省略記号で終わっているため、続きの手が欠けているかもしれません。
record-too-many-games = 棋譜の{ $total }局のうち、最初の{ $number }局だけを読み込みました。
record-last-move-left-out = 最後の手はルールに合わないため省きました。{ $reason }
record-game-left-out = { $number }局目は省きました。{ $reason }
record-variation-left-out = { $number }局目の変化の一部を省きました。{ $reason }
record-more-left-out = ほかに{ $count }件の対局や変化を省きました。


## Typing, and asking about the position

type-a-move = 文字で入力
type-a-move-about = 例：H8
entry = 座標またはコマンド
entry-submit = 決定
entry-note = h8のような座標か、下の言葉をひらがなで入力します。「ならび h8」で、その点を通る並びを読み上げます。
keys-note = キー操作は盤の上で使えます。
entry-unknown = 座標でもコマンドでもありません。{ $reason }。「へるぷ」と入力するとコマンドがわかります。
command-elsewhere = ここでは使えません。「へるぷ」と入力すると、使えるコマンドがわかります。
entry-off-board = 盤の外です。{ $reason }。
column-keys = あbcdえfghいjklmんおpqrst
point-form = 座標はH8のように英字と数字で表します
point-column = 列はAから{ $text }までです
point-row = 行は1から{ $number }までです
key-list = キーとコマンド
key-with-shift = Shift+{ $key }
key-help = { $meaning }：{ $key }、または「{ $word }」と入力。

word-last = さいご
meaning-last = 直前の手を読み上げる
word-jump = いどう
meaning-jump = 直前の手へ移動
word-next-black = つぎのくろ
meaning-next-black = 次の黒石へ移動
word-next-white = つぎのしろ
meaning-next-white = 次の白石へ移動
word-black = くろ
meaning-black = 黒石をすべて読み上げる
word-white = しろ
meaning-white = 白石をすべて読み上げる
word-lines = ならび
meaning-lines = カーソルを通る並びを読み上げる
word-threats = ねらい
meaning-threats = ねらいをまとめて読み上げる
word-hint = ひんと
meaning-hint = ヒント
word-undo = もどす
meaning-undo = 戻す
word-redo = やりなおす
meaning-redo = 進める
word-previous = まえ
meaning-previous = 前の手を表示
word-next = つぎ
meaning-next = 次の手を表示
word-help = へるぷ
meaning-help = キーの一覧
word-best = こうほ
meaning-best = 候補手を読み上げる
word-deeper = ふかく
meaning-deeper = もっと長く考える
word-pass = ぱす
meaning-pass = パスしたときの相手の手を読み上げる
word-why = なぜ
meaning-why = カーソルの点がなぜだめかを聞く
word-other = べつのて
meaning-other = この手の代わりに試した、次の手を表示
word-other-back = まえのべつのて
meaning-other-back = この手の代わりに試した、前の手を表示
word-game = ほんぷ
meaning-game = 本譜に戻る
word-make-main = ほんぷにする
meaning-make-main = この変化を本譜にする
word-delete = さくじょ
meaning-delete = この変化を削除
word-set-up = へんしゅう
meaning-set-up = 局面を編集
word-black-stones = くろいし
meaning-black-stones = 黒石を置く
word-white-stones = しろいし
meaning-white-stones = 白石を置く
word-erase = けす
meaning-erase = 石を消す
word-side = てばん
meaning-side = 手番を変える
word-clear = ぜんぶけす
meaning-clear = 石をすべて消す
word-take-black = くろをえらぶ
word-take-white = しろをえらぶ
word-add-two = ふたつたす
word-offer-ten = じゅうだい
word-annotate = こめんと
word-done = かんりょう
meaning-done = 編集を終える

no-stones = { side }の石はありません。
stones = { side }の石は{ $count }個：{ $points }。
lines-through = { $point }を通る並び。
reading = { $direction ->
    [row] 横、{ $number }行目
    [column] 縦、{ $letter }列
    [falling] 右下がりの斜め
   *[rising] 右上がりの斜め
}：{ $groups }
reading-empty = 石なし
reading-stone = { side }1個、{ $point }
reading-stones = { side }{ $count }個、{ $first }から{ $last }
reading-gaps = すき間は{ $points }
reading-closed = 両端とも止まっています
reading-open-at = あいている端は{ $point }だけ
reading-open = 両端ともあいています
no-threats = 四も活三もありません。
threat-name = { threat }
threat-from-to = { $first }から{ $last }に{ side }の{ threat }があり、{ $points }で{ threatened }になります
threat-anywhere = { side }の{ threat }があり、{ $points }で{ threatened }になります
threat = { $threat ->
    [open-four] 棒四
    [four] 四
    [broken-three] 飛び三
   *[open-three] 活三
}
threatened = { $threat ->
    [broken-three] 棒四
    [open-three] 棒四
   *[other] 五連
}


## Settings

settings = 設定
colour-choice = あなたの色
colour-about = 黒が先に打ちます
confirm-moves = 打つ前に確認
move-numbers = 手の番号
show-threats = 四と活三を表示
sound = 効果音
x-and-o = 方眼紙にXとO
x-and-o-names = 白黒=白黒,黒白=XとO,黒石=X,白石=O,黒=X,白=O,色を=XかOを,色が=XかOかが,の色=の記号
erase-everything = すべて消去
erase-about = 設定と学習記録はこのブラウザに残ります。それらと全対局を消去します。
erased-everything = 対局、設定、学習記録を消去しました。ページを閉じるか再読み込みするまでは取り消せます。
undo-change = 取り消す
undo-erasing = 消去を取り消す
erasing-undone = すべて元に戻しました。


## Analyse. $side is the one whose move is weighed.

analysing = 検討。{ $status }。
analyse-empty = 黒白どちらの手も試せます。局面の編集もできます。
best-moves = 候補手
ten-moves = 10手
explorer = 自分の対局での着手
explorer-none = この局面から続く対局はありません。
explorer-row = { $point }：{ $count }局、黒{ $black-wins }勝、白{ $white-wins }勝、{ $draws }分
opening-is = 珠型：{ $name }。
openings = 連珠の珠型
openings-about = 連珠の最初の3手には26の珠型があります。色を選ぶと、コンピューターと対局できます。
threats-of = { opponent }がパスしたら
engine = エンジン
engine-thinking = 考え中…
engine-depth = { $is-deepening ->
    [yes] 深さ{ $number }、考え中…
   *[no] 深さ{ $number }
}
engine-is-off = エンジンはオフです。
engine-hidden = 解説の表示中は隠しています。
engine-settled = これ以上考えても結果は変わりません。
show-best-moves = 候補手を表示
go-deeper = 深く読む
going-deeper = もっと長く考えます。
show-threat = ねらい表示
why-not = ここはだめ？
why-not-choose = 点を選ぶと、コーチがその手を調べます。
why-not-thinking = コーチがその手を調べています。
prospect-wins = { $count }手{ at-most }で勝ち
prospect-loses = { $count }手{ at-most }で負け
prospect-chance = { $number }%
candidate = { $point }（{ $prospect }）
candidate-line = 以下{ $list }
best-for = { side }の候補手：{ $list }。
threat-wins = 放っておくと、{ side }が{ $point }から{ moves }{ at-most }で勝ちます。
threat-none = 放っておくと、{ side }は{ $candidate }に打ちます。

side-line = 変化
in-a-line = 変化。{ $step }
also-tried = ほかに試した手：{ $points }。
no-alternative = ここでほかに試した手はありません。
hidden-lines = +{ $number }
comment-said = コメント：{ $text }
marks-said = 印：{ $list }。
band-stones = { side }の{ $points }
player-name = { side }：{ $name }
record-result = 棋譜の結果：{ $status }。
record-disagrees = 棋譜の結果はこれと違い、{ $status }です。
past-the-result = 棋譜はこの手の前で終わっています（{ $status }）。この手を取り消すと戻ります。
more-in-analyse = この対局の変化とコメントは「検討」で見られます。
main-line = 本譜へ
back-on-main-line = 本譜に戻りました。
not-in-a-line = これが本譜です。
make-main = 本譜にする
made-main = { $only-goes-on ->
    [yes] この手順を本譜にしました。
   *[no] この手順を本譜にしました。元の本譜は変化になりました。
}
now-two-players = この対局は2人での対局になりました。
delete-line = 変化を削除
line-deleted = 変化を削除しました。「戻す」で元に戻せます。
change-undone = 元に戻しました。
tree-full = 1局に入るのは、変化を含めて{ $number }手までです。変化を削除して空きを作ってください。

set-up = 局面を編集
set-up-heading = 編集
set-up-cancel = やめる
set-up-done = 完了
set-up-begun = 局面を編集します。
set-up-typing = 「文字で入力」では、「くろ h8」「しろ h8」「けす h8」も使えます。
finish-set-up-first = 先に「完了」を選んでください。
set-up-refused = 勝負がついてしまうので置けません。{ $points }が{ side }の五連になります。
tool-choice = 選んだ点への操作
tool-erase = 消す
tool-places = { side }石を置く点を選んでください。
tool-erases = 消す石を選んでください。
stone-count = 黒{ $black-stones }個、白{ $white-stones }個です。
erased = { $point }は空になりました。
change-side = 手番を交代
clear-board = すべて消す


## The review

review = 感想戦
reviewing = 分析中
review-progress = 対局を分析中
review-begun = 対局を分析しています。
review-ready = 感想戦の準備ができました。
nothing-to-review = 何手か打つと、コーチが勝負の分かれ目を教えてくれます。
findings = 勝負の分かれ目
no-findings = この対局に、特に気になる手はありません。
previous-mistake = 前のミス
next-mistake = 次のミス
no-other-mistake = その方向には、もうミスはありません。
finding-title = { $number }手目 · { $severity ->
    [slip] 疑問手
   *[mistake] ミス
    [losing] 敗着
}
good-move-title = { $number }手目 · 好手
swing = 勝率{ $before }%から{ $after }%へ
finding-said = { $number }手目、{ side }の{ $severity ->
    [slip] 疑問手
   *[mistake] ミス
    [losing] 敗着
}。{ $swing }。
finding-place = { side } · { $number }/{ $total }
finding-so-far = { side } · 解析中…
more-actions = その他の操作
show-line = 手順を見る
before-the-line = 手順に入る前の局面です。
caption = { $deed ->
    [open-four] 棒四。もう止められません。
    [double-four] 四々。片方しか止められません。
    [four-three] 四三。片方しか止められません。
    [double-three] 三々。片方しか止められません。
    [four] 四。{ opponent }は止めるしかありません。
    [three] 三。{ opponent }は止めるしかありません。
    [trap] 四。止める点は禁手です。
   *[block] 止めました。
    [preparation] 次の攻めを用意する含み手です。
    [defence] 守りを試みます。
}
try-another-defence = 点を選ぶと、別の守りを試せます。
line-from = { $number }手目からの手順
chart = 形勢グラフ
chart-value = { $number }手目：{ $standing }
standing = { $outlook ->
    [black-wins] 黒の必勝です。
    [white-wins] 白の必勝です。
    [draw] 引き分けです。
    [black-better] 黒が有利なようです。
    [white-better] 白が有利なようです。
   *[even] 互角のようです。
}
how-sure = コーチの判断の確かさ
how-sure-answer = 「必勝」と「必敗」は、あらゆる守り方を試したうえでの結論です。「しのげます」は、{ moves }までの追い詰めと、さらにその先を読んでも、相手の勝ちが見つからなかったという意味です。「ようです」はコーチの意見にすぎません。
back-to-game = 対局に戻る
back-in-game = 対局に戻りました。{ $status }。
back-to-review = 感想戦に戻る
back-in-review = 感想戦に戻りました。
go-back-to-play = 石を打つには、対局に戻ってください。
go-back-first = 先に対局に戻ってください。
summary-led-throughout = 最初から最後まで{ side }が有利なようでした。
summary-led = { $count ->
    [0] { $number }手目に{ side }が有利になり、そのまま進みました。
    [1] { $number }手目に{ side }が逆転しました。
   *[other] 形勢は{ $count }回入れ替わり、{ $number }手目からは{ side }が有利でした。
}
summary-open = { $count ->
    [0] どちらも優位を保てませんでした。
   *[other] 形勢は入れ替わり、どちらも優位を保てませんでした。
}

summary-five = { $number }手目に{ side }が五連を作りました。
summary-foul = { $number }手目の黒の禁手（{ foul }）で、白が勝ちました。
summary-only-fouls = 黒に禁手しか残らず、引き分けです。
summary-draw = 盤が埋まり、引き分けです。
summary-no-moves = まだ1手も打たれていません。
summary-unfinished = 五連ができないまま、{ $number }手目で止まっています。
summary-good = { $number }手目の{ side }{ $point }は、{ shape }を{ $builds ->
    [yes] 作る
   *[no] 防ぐ
}好手でした。


## Lessons. Their own text is in lessons/.

lessons = レッスン
learn-opened = 学ぶ。次は「{ $name }」です。{ $why }
up-next-lesson = 次は · レッスン{ $number }
up-next = 次は
advice-game = { $name }と対局
advice-resume = 対局の続き
why-last-game = 前回の対局に出てきました。
why-games = 最近の{ $total }局のうち{ $number }局に出てきました。
why-puzzles = この形の問題を{ $number }問まちがえました。
why-due = あなたの対局から、もう一度考える局面が{ $count }つあります。
why-under-way = 途中まで進んでいます。
why-next = 次に学ぶ内容です。
why-placed = 解答から見て、この段階がよさそうです。勝てば次に進めます。
why-studied = 練習したことを試してみましょう。
why-all-done = レッスンはすべて終わりました。練習することは対局から見つかります。
ladder = コンピューターの段階
ladder-beaten = { $name }に勝ちました（{ $total }段階中{ $number }段階目）。
ladder-none = 経験者ですか？5つの局面で、合う相手を探せます。
placement = 実力をはかる
series-place = { $total }問中{ $number }問目
practice-heading = 練習
trend = 1局あたりのミス
trend-level = 以前と同じく、約{ $number }回です。
trend-changed = 今は約{ $after }回、以前は約{ $before }回でした。
trend-games = 最近の{ $number }局
trend-counts = 古い対局から順に：{ $list }。
start-lesson = レッスン開始
lessons-done = { $number }/{ $total } 完了
back-to-learn = 「学ぶ」に戻る
lessons-failed = レッスンを読み込めませんでした。接続を確かめて、もう一度お試しください。
lesson-title = { $topic ->
   *[five] 五連を作る
    [block-four] 四を止める
    [open-three] 活三
    [broken-three] 飛び三
    [which-end] どちらを止める？
    [double-three] 三々
    [four-three] 四三
    [fours] 四追い
    [threats] 追い詰め
    [counter-four] ノリ手
    [quiet-moves] 呼手
    [first-moves] 序盤の打ち方
    [crossings] 線の交わる点
    [initiative] 先手を保つ
    [block-and-build] 止めながら伸ばす
    [early-defence] 早めに受ける
    [playing-white] 白番の打ち方
    [fouls] 連珠の禁手
    [foul-traps] 黒をハメる
    [caro] カロ：ふさがれた五
}
lesson-suggested = レッスン：{ $name }
lesson-heading = レッスン{ $number }
lesson-status = { $name }、{ $total }問中{ $number }問目
lesson-done = 完了
lesson-right = { $is-advice ->
    [yes] いい手です
   *[no] 正解です
}
lesson-wrong = { $is-advice ->
    [yes] 別の手を試そう
   *[no] ちがいます
}
lesson-good = いいですね。
go-on-to-win = { opponent }は{ $reply }に打ちました。あと{ moves }{ at-most }で勝ちましょう。
previous-part = 前の局面
next-part = 次の局面
practise = 問題で練習
back-to-puzzle = 問題に戻る
back-from-lesson = レッスンから戻りました。{ $status }。
mistakes = あなたのミス
mistakes-start = もう一度考える
mistakes-due = あと{ $number }問
mistakes-none-today = 今日の分は終わり
mistakes-after-a-game = 対局から集まります
mistakes-see-all = すべて見る
mistakes-waiting = 残り{ $number }問
mistakes-not-kept = 再読み込みで消えます
mistakes-about = 1日に5問ほど出ます。ミスなしで4回続けて解けるまで、間隔をあけながらまた出てきます。
mistakes-none = 今はありません。対局を終えるか、読み込んだ棋譜を開いて自分の側を選びましょう。
mistakes-kept-with-games = この練習問題は、対局を保存するときだけ残ります。
mistake-title = あなたの対局、{ $number }手目
mistake-against = { $name }との対局、{ $number }手目
mistake-played = 対局では{ $point }に打ちました。
mistake-played-against = { $name }との対局では{ $point }に打ちました。
mistake-played-turned = 向きを変えたあなたの対局です。打ったのは{ $point }にあたる点でした。
mistake-in-the-game = 対局では：
mistake-when = { $count ->
    [0] 今すぐ解けます。
    [1] 明日また出ます。
   *[other] { $count }日後にまた出ます。
}
mistake-learned = この局面は身につきました。
mistake-dismiss = もう出さない
mistake-dismissed = もう出ません。
mistake-is-back = 一覧に戻しました。
whose-side = どちらかがあなたですか？そのミスを「学ぶ」で練習できます。
side-claimed = あなたは{ side }でした。ミスがあれば「学ぶ」の「あなたのミス」に入ります。


## Puzzles and Try again

puzzles = 問題
loading = 読み込み中
puzzles-failed = 問題を読み込めませんでした。接続を確かめて、もう一度お試しください。
puzzles-damaged = 問題ファイルの{ $number }行目が壊れています。
kind-defence = 守りの一手
kind-quiet = 呼手で勝つ
puzzle-heading = 第{ $number }問
puzzle-heading-under = { $name } { $number }
puzzle-title = { $total }問中{ $number }問目{ $daily ->
    [easy] 、今日のやさしい問題
    [hard] 、今日の難しい問題
   *[no] { "" }
}{ $solved ->
    [yes] 、正解済み
   *[no] { "" }
}
todays-puzzle = 今日の問題
puzzles-solved = 正解済み：{ $number }問
previous-puzzle = 前の問題
next-puzzle = 次の問題
no-previous-puzzle = これより前の問題はありません。
easy-of-the-day = 今日のやさしい問題
hard-of-the-day = 今日の難しい問題
share-puzzle = この問題を共有
puzzle-unknown = リンクの問題が見つからないため、別の問題を出します。
puzzle-copied = 答えを見たので、正解には数えません。
puzzles-rise = 次は難しくなります。
kind-mixed = おまかせ
puzzle-difficulty = 難しさ
puzzle-kind = 種類
puzzle-kind-option = { $name }（{ $total }問中{ $number }問）
try-again = 再挑戦
try-move-again = { $number }手目に再挑戦
go-on = 続ける
show-solution = 答えを見る
side-to-win = { side }先勝ち
side-to-defend = { side }の番で守る
checking = 手を確認中
solved = 正解
not-proven = 未証明
not-that-move = ちがいます
solution = 答え
wait-for-ruling = お待ちください。手を確認中です。
retry-first = この局面をもう一度打つには、「再挑戦」か「戻す」を選んでください。
attempt-taken-back = 手を戻しました。{ $status }。
nothing-to-step = ここには、たどれる手順がありません。
refutation-moves = 手順：{ $line }
solution-moves = 答え：{ $line }
solution-wins = { $point }で勝ちです{ with }。
solution-holds = { $point }でしのげます。
solution-is-better = { $point }のほうがよい手です。

task-win = { $count ->
    [1] { side }の番です。五連を作りましょう。
   *[other] { side }の番です。{ by }を使い、{ moves }{ at-most }で勝ちましょう。
}
task-hold = { side }の番です。{ opponent }の必勝を防ぐ手を探しましょう。
task-match = { side }の番です。もっとよい手を探しましょう。
goal-win = { $count ->
    [1] 五連を作りましょう。
   *[other] { by }を使い、{ moves }{ at-most }で勝ちましょう。
}
goal-hold = { opponent }の必勝を防ぐ手を探しましょう。
goal-match = もっとよい手を探しましょう。
by = { $attack ->
    [fours] [四追い](fours)
    [any] 必勝手順
   *[threats] [追い詰め](threats)
}

ruling-illegal = そこには打てません。{ $reason }。
ruling-five = { $attempt }で五連です。
ruling-foul = { $attempt }は{ foul }の[禁手](fouls)です。黒は[禁手](fouls)に注意しましょう。
ruling-forbidden-block = { $attempt }は[ハメ手](fouls)で勝ちです。黒の{ $block }は{ foul }になります。
ruling-draws = { $attempt }では引き分けです。
ruling-wins = { $slower ->
    [yes] { $attempt }でも必勝ですが、もっと早い手がありました。
   *[no] { $attempt }で必勝です。
}
ruling-triumphs = { $attempt }なら{ moves }{ at-most }で必勝です。
ruling-as-good = { $attempt }は、どの手にも劣らないようです。
ruling-loses = { $attempt }は必敗です。{ opponent }が{ moves }{ at-most }で勝ちます。
ruling-misses-win = { $attempt }は{ moves }{ at-most }の必勝を見逃しています。
ruling-looks-worse = { $attempt }は{ $looks-lost ->
    [yes] 負け
   *[no] 弱い手
}のようです。
ruling-answered = { opponent }は{ $reply }に打ちます。
ruling-idle = { $attempt }は働きのない手です。
ruling-idle-loses = { $attempt }は働きがなく、必敗です。
ruling-all-lose = どの手でも負けです。
ruling-escapes = { $attempt }では、{ opponent }に{ $reply }と打たれ、必勝手順が見つかりません。
ruling-gains-time = { $attempt }で[四を作り](block-four)、{ opponent }は{ $reply }で止めました。時間かせぎなので、次は守る手を探しましょう。
ruling-holds = { $attempt }でしのげます。{ opponent }の必勝手順は見つかりません。
ruling-resists = { $attempt }は長引かせるだけで、それでも負けのようです。
ruling-looks-won = { $attempt }でも勝ちのようですが、証明はできていません。
ruling-win-unproven = 未証明：{ $attempt }で勝てるかわかる前に、読みが終わりました。
ruling-hold-unproven = 未証明：{ $attempt }でしのげるかわかる前に、読みが終わりました。
cause-makes = { crossing }{ shape }ができます。
cause-takes = { opponent }が{ shape }を作る点を先に取ります。
cause-unblocked = { opponent }の{ $threat ->
    [broken-three] [飛び三](broken-three)
    [open-three] [活三](open-three)
   *[other] [四](block-four)
}を止めていません。
cause-wrong-block = [止める側](which-end)が違い、{ opponent }が{ $point }で{ shape }を作れます。
cause-leaves = { opponent }に{ $point }を許し、{ crossing }{ shape }を作られます。
cause-initiative = 先手を渡し、{ opponent }が{ $point }の{ shape }で先に攻めます。
cause-chain = { opponent }は{ $first }から攻め、{ $point }で{ shape }を作ります。
cause-trap = [禁手](fouls)にはまります。白の{ $point }の四を止める{ $block }が{ foul }です。
cause-spent = { $is-a-four ->
    [yes] 四
   *[no] 三
}のむだ打ちです。{ opponent }は{ $point }で止め{ $builds ->
    [yes] 、{ shape }も作り
   *[no] { "" }
}ます。
cause-missed = { $point }なら{ crossing }{ shape }ができました。
cause-missed-chain = { $first }から攻めて、{ $point }で{ shape }ができました。
cause-apart = どの石からも離れています。{ $best }なら{ opponent }の{ $point }に[接します](first-moves)。
cause-lines = { $best }と比べてみましょう。
crossing = { $kind ->
    [two-open-twos] { "" }
   *[other] { $is-a-crossing ->
        [yes] 2つの筋が交わって
       *[no] { "" }
    }
}


annotate = コメントと印
annotate-about = 表示中の手にコメントを書き、盤に置くものを選べます。
back-to-analysis = 検討に戻る
comment = コメント
pen = 盤に置くもの
pen-move = 着手
pen-label = 文字
pen-text = 文字（空ならAから順に）
sign-removed = 印を消しました
details = 対局者と結果
details-event = 棋戦
details-date = 日付
details-result = 結果
details-no-result = 盤面のとおり
line-up = 変化を上へ
line-down = 変化を下へ
line-moved = 変化を移動しました。
line-not-moved = その側にほかの変化はありません。
edit-set-up = 開始局面を編集
set-up-changed = 開始局面を変えました。{ $count ->
    [0] 手順はすべて残っています。
   *[other] 打てなくなった{ $count }手を削除しました。
}
study = 研究や問題を共有
study-link = 研究
study-about = 変化、コメント、印をすべて含み、表示中の手で開きます。
study-too-long = この研究はリンクには長すぎます。ファイルで送ってください。
problem = 問題
problem-about = この局面だけを送ります。相手が打った手をコーチが判定します。
problem-loading = 問題を準備中…
embed = 埋め込みをコピー
embed-copied = コードをコピーしました。サイトのHTMLに貼り付けてください。
embed-not-copied = コピーできませんでした。コード：{ $text }
publish-failed = 今は作成できません。接続を確かめて、もう一度お試しください。
paper = 図面と印刷
diagram = 図面
diagram-numbers = 手数
diagram-no-numbers = なし
diagram-from = { $number }手目から
diagram-cropped = 石の周りだけ
diagram-plain = 白黒
save-as = { $name }で保存
print-game = 棋譜を印刷
print-worksheet = プリントを印刷（{ $number }）
worksheet = 練習プリント
worksheet-answers = 解答
worksheet-about = プリントには、問題や検討中の局面を追加できます。
worksheet-toggle = { $is-on-it ->
    [yes] プリントから外す
   *[no] プリントに追加
}
worksheet-added = プリントの第{ $number }問にしました。
worksheet-answer = 解答は{ $points }です。
worksheet-no-answer = 先に解答を並べてから、ここへ戻ってください。続く手順が解答になります。
worksheet-removed = プリントから外しました。
worksheet-full = プリントは{ $number }問までです。
worksheet-clear = プリントを空にする
worksheet-cleared = プリントを空にしました。
