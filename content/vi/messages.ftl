language = vi
language-name = Tiếng Việt
language-choice = Ngôn ngữ
language-offer = Xem bằng tiếng Việt
page-translated = Trang này do mô hình AI dịch từ tiếng Anh và chưa được người bản ngữ kiểm tra.
language-not-changed = Chưa đổi ngôn ngữ, vì bộ nhớ của trình duyệt bị chặn hoặc đã đầy nên bạn sẽ mất các ván cờ nếu đổi.


## Phrases. Other messages include these and lend them their arguments, so a language may have
## more or fewer. $side is black or white.

side = { $side ->
    [black] Đen
   *[white] Trắng
}
opponent = { $side ->
    [black] Trắng
   *[white] Đen
}
colour = { $side ->
    [black] đen
   *[white] trắng
}
moves = { $count } nước
at-most = { $count ->
    [1] { "" }
    [2] { "" }
    [3] { "" }
    [4] { "" }
   *[other] tối đa{ " " }
}


## Lists. $first may itself be a list.

join-sentences = { $first } { $next }
join-comma = { $first }, { $next }
join-clauses = { $first }, { $next }
join-semicolon = { $first }; { $next }
join-and = { $first } và { $next }
join-or = { $first } hoặc { $next }
full-stop = { $clause }.


## The page around the game

page-title = Cờ caro (Gomoku): nối năm quân là thắng
page-description = Chơi cờ caro (Gomoku) với máy hoặc bạn bè. Chạy ngay trong trình duyệt, không gửi dữ liệu đi, dùng được với chuột, cảm ứng, bàn phím và trình đọc màn hình.
page-preview = Một bàn cờ yên tĩnh để bạn chơi với máy hoặc bạn bè. Không gửi dữ liệu đi đâu cả.
page-picture = Những quân cờ đen và trắng trên bàn cờ gỗ
site-name = Cờ caro
site-tagline = Nối năm quân là thắng.
site-promise = Chạy trong trình duyệt. Không gửi gì đi.
page-footer = Không tài khoản, không quảng cáo, không theo dõi. Phần mềm tự do theo giấy phép MIT hoặc Apache 2.0.
still-loading = Đang tải…
page-no-script = Trò chơi cần JavaScript, nhưng JavaScript đang tắt. Hãy bật lên rồi tải lại trang để chơi.
page-no-wasm = Không mở được trò chơi: trình duyệt này không có hoặc đã tắt WebAssembly.
page-no-program = Không mở được trò chơi vì chưa tải được chương trình. Hãy kiểm tra mạng rồi tải lại trang, hoặc dùng trình duyệt mới hơn.
page-slow = Trò chơi đang tải rất lâu.
page-load-again = Tải lại
page-crashed = Xin lỗi, trò chơi đã dừng do trang bị lỗi.
page-reopen = Mở lại ván của bạn
app-description = Cờ caro nối năm quân, chơi với máy hoặc bạn bè.
diagram-stones = { side } ở { $points }.
diagram-rings = Vòng tròn ở { $points }.


## The board. A cell's name is its point and content, then its marks, with commas between.

board = Bàn cờ caro
board-row = Hàng { $number }
board-edge = Mép { $edge ->
    [top] trên
    [bottom] dưới
    [left] trái
   *[right] phải
}.
cell-empty = { $point }, trống
cell-stone = { $point }, { colour }
mark-last-move = nước vừa đi
mark-winning = đường thắng
mark-number = nước { $number }
mark-hint = gợi ý
mark-named = được đánh dấu
mark-band = trong đường được đánh dấu
mark-label = nhãn { $text }
mark-symbol = { $symbol ->
    [triangle] hình tam giác
    [square] hình vuông
    [circle] hình tròn
   *[cross] dấu chéo
}
mark-unconfirmed = đã chọn
mark-branch = có nhánh ở đây
mark-allowed = trong vùng được đặt
mark-offered = được đề xuất
mark-candidate = { $is-threat ->
    [yes] đe dọa
   *[no] { $count ->
        [1] nước hay nhất
        [2] nước hay thứ hai
       *[3] nước hay thứ ba
    }
}, { $prospect }
mark-forbidden = điểm cấm của Đen, { $foul ->
    [overline] hàng hơn 5 quân
    [double-four] thế bốn-bốn
   *[double-three] thế ba-ba
}
mark-foul = góp phần tạo nước cấm
mark-five = tạo đường năm cho { side }
mark-open-four = tạo đường bốn mở cho { side }
fit-board = Cả bàn cờ


## The status. Other messages take it as $status, so it has no full stop.

side-name = { side }
side-wins = { side } thắng
side-wins-by = { $means ->
    [resignation] { side } thắng do đối thủ xin thua
    [time] { side } thắng do đối thủ hết giờ
    [forfeit] { side } được xử thắng
   *[unsaid] { side } thắng
}
draw = Hòa
result-disputed = { $status } (khác biên bản)
side-to-play = Lượt { side }
your-move = Lượt bạn
you-win = Bạn thắng
you-lost = Bạn thua
computer-thinking = Máy đang nghĩ
looking-back = Nước { $number } trên { $total }
last-move = Vừa đi: { $point }
last-move-none = Vừa đi: –


## Rules and starts

rule-name = { $rule ->
    [standard] Đúng năm
    [renju] Renju
    [caro] Caro
   *[freestyle] Tự do
}
rule-choice = Luật
rule-about = { $rule ->
    [standard] Sáu quân liền không thắng
    [renju] Đen có nước cấm
    [caro] Năm quân bị chặn hai đầu không thắng
   *[freestyle] Từ năm quân liền là thắng
}
rule-named = Luật: { $name }.
use-rule = Dùng luật { $name }
rule-changed = { $is-whole ->
    [yes] Ván cờ đã chuyển sang luật { $name }.
   *[no] Ván cờ đã chuyển sang luật { $name } và bỏ các nhánh phụ, vì có một nhánh không hợp luật này.
} { $status }.
rule-does-not-fit = Theo luật { $name } thì ván đó đã kết thúc sớm hơn, nên một ván mới được bắt đầu. Chọn Khôi phục ván trước để lấy lại.
analyse-under = Phân tích: { $name }

foul = { $foul ->
    [overline] hàng hơn 5 quân
    [double-four] [thế bốn-bốn](four-three)
   *[double-three] [thế ba-ba](double-three)
}
from-to = { $first } đến { $last }
forbidden = { $point } là điểm cấm. Đi vào đó sẽ tạo { foul }: { $list }.
forbidden-points = Điểm cấm của Đen: { $points }.
overline-wins-nothing = Ở đây, sáu quân liền trở lên không tính thắng.
closed-five-wins-nothing = Năm quân này bị chặn hai đầu nên không thắng.
lost-by-foul = { $point } của Đen là nước cấm: { foul }.

start-choice = Khai cuộc
size-choice = Cỡ bàn
head-start-choice = Chấp quân
head-start-about = { $is-alone ->
    [yes] Bạn có thêm quân
   *[no] Đen có thêm quân
}
start-name = { $system ->
   *[empty] Bàn trống
    [even] Thế cân bằng
    [swap2] Swap2
    [soosyrv-8] Soosyrv-8
    [taraguchi-10] Taraguchi-10
}
start-about = { $system ->
   *[empty] Không bày sẵn quân nào
    [even] Vài quân, công bằng cho hai bên
    [swap2] Một bên bày, bên kia chọn màu
    [soosyrv-8] Renju: tối đa tám nước thứ năm
    [taraguchi-10] Renju: đổi màu sau mỗi nước
}
dealing = Đang bày quân
opening-dealt = Khai cuộc: { $list }.
opening-failed = Hiện máy chưa bày được khai cuộc, nên đây là một ván thường.
opener-choice = Ai mở ván
opener = { $computer-opens ->
    [yes] Máy mở ván
   *[no] Bạn mở ván
}
swap-openers = Để bên kia mở ván
swap2-place = { $is-alone ->
    [yes] { $seat ->
        [first] Hãy đặt ba quân. Sau đó máy chọn màu.
       *[second] Hãy đặt thêm hai quân. Sau đó máy chọn màu.
    }
   *[no] { $seat ->
        [first] Người thứ nhất: đặt ba quân. Sau đó người kia chọn màu.
       *[second] Người thứ hai: đặt thêm hai quân. Sau đó người thứ nhất chọn màu.
    }
}
swap2-choose = { $is-alone ->
    [yes] { $seat ->
        [first] Cầm Đen, hoặc cầm Trắng và đi ngay.
       *[second] Chọn màu, hoặc thêm hai quân rồi để máy chọn.
    }
   *[no] { $seat ->
        [first] Người thứ nhất: cầm Đen, hoặc cầm Trắng và đi ngay.
       *[second] Người thứ hai: chọn màu (Trắng đi ngay), hoặc thêm hai quân rồi để người kia chọn.
    }
}
choose-colour = Chọn màu
take = Cầm { side }
add-two = Thêm hai
swap2-computer-takes = Máy cầm { side }.
swap2-computer-adds = Máy đặt thêm hai quân: { $list }.
swap2-you-have = Bạn cầm { side }, máy cầm { opponent }.
swap2-place-for-a-friend = { $seat ->
    [first] Hãy đặt ba quân. Sau đó bạn chơi chọn màu.
   *[second] Hãy đặt thêm hai quân. Sau đó bạn chơi chọn màu.
}
swap2-choose-with-a-friend = { $seat ->
    [first] Chọn Đen, hoặc chọn Trắng và đi tiếp.
   *[second] Chọn màu, hoặc thêm hai quân để bạn chơi chọn.
}
swap2-first-has = Người thứ nhất cầm { side }, người thứ hai cầm { opponent }.
swap2-failed = Hiện máy chưa đánh giá được thế cờ, nên máy cầm Trắng.
hint-after-swap2 = Chọn màu xong mới có gợi ý.
seat-does = { $seat ->
    [first] Người thứ nhất
   *[second] Người thứ hai
}: { $task }
opening-place = Đặt một quân { side } { $count ->
    [1] vào tâm H8
    [15] ở bất kỳ đâu
   *[other] trong vùng { $count }×{ $count } ở giữa
}.
opening-too-far = Quân này phải đặt { $count ->
    [1] vào tâm H8
   *[other] trong vùng { $count }×{ $count } ở giữa
}.
opening-swap = Hãy chọn màu. { side } đi tiếp.
opening-swap-before-offers = Hãy chọn màu. Đen sẽ đề xuất { $count } nước thứ năm.
opening-swap-or-ten = Chọn màu, hoặc giữ Đen và đề xuất mười nước thứ năm.
opening-declare = Đen phải đề xuất mấy nước thứ năm?
opening-offer = Đề xuất nước thứ năm của Đen: còn { $number }.
opening-keep = Giữ lại một nước: { $points }.
choose-number = Chọn số nước
fifth-move = Nước thứ năm
offer-ten = Mười nước
fifth-offered = Đã đề xuất { $point }.
fifth-offered-already = { $point } đã được đề xuất. Có thể đi lại để rút.
fifth-symmetrical = { $point } đối xứng với { $twin }: xoay hoặc lật sẽ ra cùng thế cờ.
fifth-not-offered = { $point } không được đề xuất. Hãy giữ một nước có đánh dấu.
opening-name = { $is-direct ->
    [yes] D
   *[no] I
}{ $number } { $name }
opening-names = Hàn Tinh|Khê Nguyệt|Sơ Tinh|Hoa Nguyệt|Tàn Nguyệt|Vũ Nguyệt|Kim Tinh|Tùng Nguyệt|Khâu Nguyệt|Tân Nguyệt|Thụy Tinh|Sơn Nguyệt|Du Tinh|Trường Tinh|Hiệp Nguyệt|Hằng Tinh|Thủy Nguyệt|Lưu Tinh|Vân Nguyệt|Phố Nguyệt|Lam Nguyệt|Ngân Nguyệt|Minh Tinh|Tà Nguyệt|Danh Nguyệt|Tuệ Tinh

set-up-won = Thế cờ này đã phân thắng thua: { side } có đường năm ở { $points }.
set-up-no-move = Thế cờ này không còn nước nào để đi.


## Playing

tabs = Các mục
tab-play = Chơi
tab-learn = Học
tab-analyse = Phân tích
menu = Menu
close = Đóng
how-to-play = Cách chơi
first-move = Năm quân liền là thắng. Hãy chọn một điểm.
caro-offer = Chơi luật caro

opponent-choice = Đối thủ
play-computer = Chơi với máy
two-players = Hai người
mode-note = Đổi chế độ sẽ bắt đầu ván mới.
mode-note-short = bắt đầu ván mới
level-beginner = Tập chơi
level-casual = Giải trí
level-club = Khá
level-expert = Cao thủ
level-master = Bậc thầy
step-name = { $name } { $number }
level-about = { $level ->
    [beginner] Hay sót đòn dọa
   *[casual] Chơi cho vui
    [club] Biết tính trước
    [expert] Không tha sơ suất
    [master] Chơi hết sức
}
step-of = Bậc { $number }/{ $total }
steps-beaten = Đã vượt { $number } trên { $total }
steps-note = Thắng mà không dùng Chấp quân, Gợi ý, Đi lại, Phân tích hay Hiện đe dọa là vượt được một bậc.
step-beaten = { $name }, đã vượt
start-against = Đấu với cấp { $name }
start-game = Bắt đầu ván
keep-game = Đổi và giữ ván này
more = Thêm
try-step = Thử { $name }
step-offered = Tiếp theo, bạn có thể thử cấp { $name }.
new-game-against = Ván mới với máy cấp { $name }.
undo = Đi lại
redo = Làm lại
hint = Gợi ý
new-game = Ván mới
play-again = Chơi lại
swap-colours = Đổi màu
restore-previous = Khôi phục ván trước

move-by = { side } { $point }
played = { side } { $point }.
pass = bỏ lượt
side-passes = { side } bỏ lượt.
illegal-taken = { $point } đã có quân
illegal-game-over = ván cờ đã kết thúc
illegal-pass = chỉ luật Renju mới cho bỏ lượt
point-chosen = Đã chọn { $point }. Chọn lần nữa để đi.
wait-for-computer = Chờ chút, máy đang nghĩ.
game-is-over = Ván cờ đã kết thúc. { $status }.
cannot-play-earlier = Đây là thế cờ trước đó. Nút Đi lại đưa bạn về nước mới nhất. Muốn chơi tiếp từ thế này, hãy chọn Chơi từ đây.
took-back = Đã rút lại { $points }. { $status }.
nothing-to-undo = Không có nước nào để rút lại.
put-back = Đã đặt lại { $points }. { $status }.
nothing-to-redo = Không có nước nào để đặt lại.
new-game-begun = Ván mới.
new-game-as = Ván mới. Bạn cầm { side }.
previous-restored = Đã khôi phục ván trước. { $status }.
back-at-latest = Đã về nước mới nhất. { $status }.
level-failed = Cấp { $name } hiện không hoạt động, nên cấp Giải trí đi thay nước này.
coach-failed = Huấn luyện viên hiện không hoạt động. Hãy kiểm tra mạng rồi thử lại.
reload = Tải lại và giữ ván cờ

result-won = Bạn thắng cấp { $name } trong { moves }.
result-lost = Ván cờ hay! Chọn Xem lại để thấy bước ngoặt và thử lại.
result-five = Nối được { $length ->
    [five] năm
   *[more] hơn năm
} quân sau khi đặt { $count } quân { colour }.
result-draw = { $is-full ->
    [yes] Bàn cờ đã kín mà chưa ai có đường năm.
   *[no] Mọi điểm còn lại đều là điểm cấm của Đen.
}
result-passes = Cả hai bên đều bỏ lượt.
score = Tỉ số: Đen { $black-wins }, Trắng { $white-wins }.

link-your-move = { $count ->
    [0] Đã mở một thế cờ.
   *[other] Đã mở ván cờ dài { moves }.
} Đến lượt bạn, cầm { side }.
link-send-back = Giờ hãy gửi nước đi cho bạn chơi.
send-move = Gửi nước đi
link-copied-to-send = Đã chép liên kết. Hãy dán vào tin nhắn gửi bạn chơi.
send-again = Gửi lại
where-choice = Bạn chơi ở đâu
where-about = { $by-link ->
    [yes] Mỗi nước gửi bằng liên kết
   *[no] Thay phiên nhau đi
}
on-this-device = Trên thiết bị này
by-link = Từ xa
your-name = Tên bạn, nếu muốn ghi trong liên kết
link-ready = Chờ gửi
link-sent = Đã gửi
link-await-reply = Nước của bạn chơi sẽ đến bằng liên kết.
link-against = Bạn cầm { side }, đấu với { $name }.
link-play-and-send = Bạn cầm { side }. Hãy đi một nước rồi gửi.
link-is-older = Đây là liên kết cũ: ván này đã có thế cờ mới hơn.
link-to-latest = Đến thế cờ đó
link-differs = Liên kết này khác các nước bạn đang có. Các nước đó giờ là nhánh phụ.
wait-for-friend = Đang đến lượt bạn chơi.


## Hints. $side is the one that asks. An idea never names the point.

hint-looking = Đang tìm gợi ý.
hint-press-again = Bấm Gợi ý lần nữa để xem điểm.
hint-point = Hãy đi { $point }.
hint-elsewhere = Gợi ý chỉ dùng cho ván bạn đang chơi.

hint-five = { side } [có thể tạo đường năm](five) { along }.
hint-win = { side } thắng bằng { formation }.
hint-long-win = { side } thắng chắc trong { at-most }{ moves }, mở đầu bằng { formation }.
hint-chain = { side } thắng trong { at-most }{ moves }{ with }. Mở đầu: { formation }.
hint-block-and-win = { side } phải chặn [đường bốn](block-four), rồi vẫn thắng chắc: tất cả { at-most }{ moves }.
hint-block = { opponent } [dọa tạo đường năm](block-four) { along }. { side } phải chặn.
hint-block-loses = Dù vậy, { opponent } vẫn thắng chắc.
hint-threat = { opponent } dọa tạo { formation }.
hint-long-threat = { opponent } dọa thắng chắc, mở đầu bằng { formation }.
hint-lost = Đỡ cách nào cũng thua chắc; hãy cố trụ thật lâu.
hint-looks-lost = Có vẻ đỡ sao cũng thua; hãy cố trụ lâu hơn.
hint-gain-time = Có vẻ nên [hoãn binh bằng đường bốn](block-four).
hint-stop = { side } cần ngăn lại.
hint-no-threat-yet = Nước này { side } cần đi cẩn thận.
hint-first-move = Có vẻ nên bắt đầu ở nơi có [chỗ phát triển](first-moves) về mọi hướng.
hint-build = Có vẻ nên tạo { formation }.
hint-spoil = Có vẻ nên ngăn { opponent } tạo { formation }.
hint-new-line = Có vẻ nên mở một [đường mới](quiet-moves).
hint-forbidden-block = Trắng thắng bằng [bẫy điểm cấm](fouls): [dọa tạo đường năm](block-four), mà Đen chặn thì thành { foul }.

coach-forbidden-block = Đòn cuối là [bẫy điểm cấm](fouls): cách duy nhất để Đen chặn [đường bốn](block-four) lại tạo { foul }.
coach-avoid-fouls = Đen phải tránh [nước cấm](fouls): đang có { $count } [điểm cấm](fouls).

formation = { $kind ->
    [five] [đường năm](block-four) { along }
    [open-four] [đường bốn mở](open-three) { along }
    [four] [đường bốn](block-four) { along }
    [broken-three] [đường ba gãy](broken-three) { along }
    [open-three] [đường ba mở](open-three) { along }
    [three] [đường ba](open-three) { along }
    [open-two] [đường hai mở](quiet-moves) { along }
    [two] [đường hai](quiet-moves) { along }
   *[stone] một quân { along }
    [double-four] [thế bốn-bốn](four-three)
    [four-three] [thế bốn-ba](four-three)
    [double-three] [thế ba-ba](double-three)
    [two-open-twos] [hai đường hai mở](quiet-moves) cùng lúc
}
shape = { $kind ->
    [five] [đường năm](block-four)
    [open-four] [đường bốn mở](open-three)
    [four] [đường bốn](block-four)
    [broken-three] [đường ba gãy](broken-three)
    [open-three] [đường ba mở](open-three)
    [three] [đường ba](open-three)
    [open-two] [đường hai mở](quiet-moves)
    [two] [đường hai](quiet-moves)
   *[stone] một quân
    [double-four] [thế bốn-bốn](four-three)
    [four-three] [thế bốn-ba](four-three)
    [double-three] [thế ba-ba](double-three)
    [two-open-twos] [hai đường hai mở](quiet-moves) cùng lúc
}
with = { $tactic ->
    [open-four] { " " }bằng [đường bốn mở](open-three)
    [double-four] { " " }bằng [thế bốn-bốn](four-three)
    [four-three] { " " }bằng [thế bốn-ba](four-three)
    [double-three] { " " }bằng [thế ba-ba](double-three)
    [fours] { " " }bằng [chuỗi nước bốn](fours)
    [threats] { " " }bằng [chuỗi ba và bốn](threats)
    [quiet] { " " }nhờ [nước chuẩn bị](quiet-moves)
   *[other] { "" }
}
along = { $direction ->
    [row] hàng ngang
    [column] hàng dọc
   *[other] hàng chéo
}


## Moves and sharing

move-list = Các nước đi
move-entry = { $number }. { $point }
move-entry-spoken = { $number }. { $point }, { colour }
move-entry-with-others = { $entry }, và { $count } nước khác
no-moves = Chưa có nước đi nào.
step-first = Đầu
step-previous = Trước
step-next = Sau
step-last = Cuối
empty-board = Bàn cờ trống.
starting-position = Thế cờ đã xếp.
stepped-to = Nước { $number } trên { $total }: { $played }
play-from-here = Chơi từ đây
play-computer-from-here = Chơi với máy từ đây
already-latest = Đây đã là nước mới nhất.
playing-from-here = Chơi tiếp từ đây. { $status }.
over-here = Đến đây ván cờ đã kết thúc. Hãy lùi lại trước đã.
playing-computer-as = Bạn cầm { side } đấu với máy. { $status }.

share-and-export = Chia sẻ và xuất
share = Chia sẻ liên kết
share-position = Chia sẻ thế cờ này
share-earlier = Chia sẻ nước { $number }
link-copied = Đã chép liên kết.
earlier-link-copied = Đã chép liên kết đến nước { $number }.
link-holds-moves = Liên kết chỉ chứa các nước đi. SGF giữ được cả người chơi và kết quả.
link-not-copied = Trình duyệt này không cho sao chép. Liên kết là { $link }
save-picture = Lưu ảnh
export-text = Xuất văn bản
export-sgf = Xuất SGF
export-psq = Xuất PSQ
nothing-to-export = Chưa có nước đi nào để xuất.
saving-file = Đang lưu { $name }.
only-the-main-line = Tệp chỉ chứa nhánh chính. SGF giữ được cả nhánh phụ, lời bình, dấu, tên người chơi và kết quả.
only-side-lines = Nhánh chính không có nước nào, mà chỉ SGF mới chứa được nhánh phụ.
psq-cannot-hold-set-up = PSQ không chứa được thế cờ xếp sẵn. Hãy xuất thành văn bản hoặc SGF.
psq-cannot-hold-pass = PSQ không chứa được nước bỏ lượt. Hãy xuất thành văn bản hoặc SGF.
file-not-saved = Trình duyệt này không lưu được { $name }.

import = Nhập
import-record = Biên bản ván cờ
import-example = h8 i9 g7, hoặc SGF, PSQ
import-load = Mở
import-file = Hoặc chọn một tệp, hay thả tệp vào trang
one-file-only = Chưa mở tệp nào. Mỗi lần chỉ thả một tệp.
file-unreadable = Không đọc được tệp này.
link-unplayable = Liên kết này không chứa ván cờ nào chơi được. { $reason }
position-loaded = Đã mở một thế cờ. { $status }.
import-reading = Đang đọc biên bản…
import-progress = Đang đọc biên bản… { $number }%
code-page = windows-1258
import-failed = Chưa mở được gì, vì phần đọc biên bản của trang hiện không hoạt động. Hãy kiểm tra mạng rồi thử lại.
game-loaded = Đã mở ván cờ dài { moves }. { $status }.
library-loaded = Đã mở thư viện gồm { moves }.
collection-imported = Đã nhập { games }. { $opens-first ->
    [yes] Ván đầu ở trên bàn cờ, các ván khác (nếu có) ở trong Ván của tôi.
   *[no] Hãy xem trong Ván của tôi.
}
collection-repeats = Không thêm { games } bị trùng.
collection-pasted = Các ván đã dán
games = { $count } ván

my-games = Ván của tôi
games-none = Chưa có ván nào. Ván cờ sẽ vào đây ngay từ nước đầu.
games-found = { $count ->
    [0] Không có ván nào khớp.
   *[other] { games }.
}
games-find = Tìm theo tên
games-group = Bộ ván
games-own = Ván tôi đã chơi
games-result = Kết quả
games-any = Tất cả
games-more = Xem thêm
games-you-won = { $won ->
    [yes] Thắng
   *[no] Thua
}
games-side-won = { side } thắng
games-unfinished = Chưa xong
games-computer = Máy
games-damaged = Ván bị hỏng
games-export = Xuất nguyên trạng
games-opened = Đã mở ván: { $name }. { $status }.
games-rename = Đổi tên
games-title = Tên ván cờ
games-save-title = Lưu
games-renamed = Đã đổi tên.
games-delete-group = Xóa bộ ván này
games-deleted = Đã xóa { games }.
games-set-up = Thế cờ xếp sẵn
games-loaded = Ván nhập vào
games-length = { moves }
games-delete = Xóa
games-button = { $label }: { $summary }
games-put-back = Lấy lại
games-are-back = { games } đã trở lại danh sách.
export-all = Xuất mọi ván
keep-games = Giữ các ván của tôi
keep-about = { $is-on ->
    [yes] Các ván nằm trong trình duyệt này, không gửi đi đâu.
   *[no] Khi đang tắt, các ván sẽ mất lúc bạn đóng hoặc tải lại trang.
}
keep-offer = Giữ các ván trên thiết bị này?
keep-yes = Giữ
keep-no = Để sau
keep-turned-on = Từ giờ các ván được giữ trên thiết bị này.
keep-turned-off = { games } sẽ mất khi bạn đóng hoặc tải lại trang.
unsaved = Chưa lưu được.
unsaved-about = Các thay đổi mới nhất chưa lưu được: bộ nhớ của trình duyệt bị chặn hoặc đã đầy. Bản sao lưu sẽ có chúng.
save-damaged = Một phần bản lưu trên thiết bị này bị hỏng. Phần còn lại vẫn còn; có thể xuất phần hỏng trong Ván của tôi.
backup-save = Lưu bản sao lưu
backup-restore = Khôi phục bản sao lưu
backup-restored = Đã khôi phục bản sao lưu, cả cài đặt và tiến độ. Có thêm { games }.
backup-damaged = Có { games } bị hỏng, được ghi rõ trong danh sách.
backup-cut-short = Tệp bị cắt dở, nên có thể thiếu những ván mới nhất.
backup-newer = Chưa khôi phục được: bản sao lưu đến từ phiên bản mới hơn của trang. Hãy tải lại trang rồi thử lại.


## Records. $quote is a piece of the record, in the marks of `quotation`.

quotation = “{ $text }”
quotation-cut = “{ $text }…”
record-too-large = Biên bản lớn hơn { $number } MB.
record-not-text = Tệp không phải văn bản UTF-8. Hãy lưu thành văn bản tọa độ, SGF hoặc PSQ.
record-encoding = Biên bản có tên hoặc lời bình không dùng bảng mã UTF-8. Hãy lưu tệp bằng UTF-8.
record-unknown = Không đọc được nước đi nào trong biên bản. Hãy dùng văn bản tọa độ như h8 i9, SGF hoặc PSQ.
record-other-game = Xét theo { $quote }, đây là biên bản của trò chơi khác, không phải Gomoku.
record-no-moves = Biên bản không có nước đi nào.
record-size = Biên bản này dành cho bàn { $width }x{ $height }. Ở đây bàn hình vuông, từ 9x9 đến 20x20, còn Renju là 15x15.
record-size-assumed = Biên bản không ghi cỡ bàn, nên dùng bàn { $number }x{ $number }.
record-size-unreadable = Không đọc được cỡ bàn cờ { $quote } trong biên bản.
record-set-up-won = Thế cờ xếp sẵn đã phân thắng thua: { side } có đường năm bắt đầu từ { $point }.
record-set-up-unreadable = Không đọc được thế cờ xếp sẵn ở chỗ { $quote }.
record-set-up-twice = Thế cờ xếp sẵn có cả quân đen lẫn quân trắng ở { $point }.
record-set-up-late = Thế cờ bị sửa sau nước { $number }. Chỉ được xếp quân lúc bắt đầu.
record-other-start = Nhánh này bắt đầu từ một thế xếp sẵn khác với nhánh chính.
record-not-a-point = Nước { $number }, { $quote }, không phải một điểm.
record-off-board = Nước { $number }, { $quote }, nằm ngoài bàn.
record-taken = Nước { $number }, { $point }, đi vào điểm đã có quân.
record-after-draw = Nước { $number }, { $point }, đi khi ván cờ đã hòa.
record-after-five = Nước { $number }, { $point }, đi khi đã có đường năm.
record-after-foul = Nước { $number }, { $point }, đi khi Đen đã thua vì nước cấm.
record-out-of-turn = Nước { $number } là của { side }, nhưng đang là lượt { opponent }.
record-pass = Nước { $number } là bỏ lượt, mà chỉ luật Renju mới cho phép.
record-damaged = Biên bản bị hỏng ở dòng { $number }, chỗ { $quote }.
record-cut-short = Biên bản bị cụt: có một dấu ngoặc chưa đóng.
record-last-move-cut-short = Nước cuối của biên bản bị cụt.
record-moves-missing = Tệp bị cắt ngắn: chỉ có { $number } trong số { $total } nước.
record-too-many-moves = Mỗi ván chứa tối đa { $number } nước, kể cả các nhánh phụ.
record-many-games = Biên bản có { $count } ván. Đã mở ván đầu tiên.
record-past-six = { $count ->
    [1] Ván cờ vẫn tiếp tục sau khi có sáu quân liền và không ghi luật, nên được mở theo luật Đúng năm.
   *[other] { $count } ván vẫn tiếp tục sau khi có sáu quân liền và không ghi luật, nên được mở theo luật Đúng năm.
}
record-past-closed-five = Ván vẫn tiếp tục sau năm quân bị chặn hai đầu, nên dùng luật Caro.
record-unknown-rule = Ở đây không chơi luật { $quote } ghi trong biên bản.
record-other-winner = Biên bản không ghi luật, và theo luật { $name } thì { side } sẽ thắng.
record-no-other-winner = Biên bản không ghi luật, và theo luật { $name } thì chưa ai thắng.
record-garbled-words = Một số tên hoặc lời bình không dùng UTF-8 nên không đọc được đầy đủ.
record-code-page = Tệp không ghi bảng mã: nếu lời bình bị lỗi chữ, hãy mở ở trang có ngôn ngữ của chúng.
record-library-cut-short = Thư viện bị cắt cụt: tệp kết thúc giữa một nhánh.
record-study-damaged = Liên kết bài phân tích bị cụt hoặc hỏng. Hãy xin lại, hoặc xin tệp.
record-too-many-words = Đã bỏ qua một số lời bình: mỗi ván chứa tối đa 16 MB lời bình.
record-stray-text = Đã bỏ qua phần chữ nằm ngoài ván cờ.
record-comments = Đã bỏ qua lời bình.
record-link-shortened = Liên kết kết thúc bằng dấu ba chấm, nên có thể thiếu các nước sau.
record-too-many-games = Chỉ đọc { $number } ván đầu trong số { $total } ván của biên bản.
record-last-move-left-out = Nước cuối không hợp lệ nên đã bị bỏ qua. { $reason }
record-game-left-out = Đã bỏ qua ván { $number }. { $reason }
record-variation-left-out = Đã bỏ qua một phần nhánh phụ trong ván { $number }. { $reason }
record-more-left-out = Còn { $count } ván hoặc nhánh phụ nữa bị bỏ qua.


## Typing, and asking about the position

type-a-move = Gõ nước đi
type-a-move-about = ví dụ H8
entry = Nước đi hoặc lệnh
entry-submit = Nhập
entry-note = Gõ một điểm như h8, hoặc một lệnh bên dưới; gõ “đọc h8” để đọc các đường qua điểm đó.
keys-note = Các phím dùng được trên bàn cờ.
entry-unknown = Đó không phải nước đi hay lệnh: { $reason }. Gõ “giúp” để xem các lệnh.
command-elsewhere = Lệnh đó không dùng được ở đây. Gõ “giúp” để xem các lệnh dùng được.
entry-off-board = Điểm đó nằm ngoài bàn cờ: { $reason }.
column-keys = abcdefghijklmnopqrst
point-form = mỗi điểm gồm một chữ cái và một số, như H8
point-column = các cột chạy từ A đến { $text }
point-row = các hàng chạy từ 1 đến { $number }
key-list = Phím và lệnh
key-with-shift = Shift+{ $key }
key-help = { $meaning }: { $key }, hoặc gõ “{ $word }”.

# No command has "oa", "oe" or "uy" at the end of a syllable with a tone, which input methods mark in two ways.
word-last = vừa đi
meaning-last = Đọc lại nước vừa đi
word-jump = nhảy
meaning-jump = Nhảy đến nước vừa đi
word-next-black = đen tiếp
meaning-next-black = Nhảy đến quân đen tiếp theo
word-next-white = trắng tiếp
meaning-next-white = Nhảy đến quân trắng tiếp theo
word-black = đen
meaning-black = Liệt kê các quân đen
word-white = trắng
meaning-white = Liệt kê các quân trắng
word-lines = đọc
meaning-lines = Đọc các đường đi qua con trỏ
word-threats = nguy cơ
meaning-threats = Tóm tắt các mối đe dọa
word-hint = gợi ý
meaning-hint = Gợi ý
word-undo = đi lại
meaning-undo = Rút lại nước vừa đi
word-redo = đi tiếp
meaning-redo = Đặt lại nước vừa rút
word-previous = trước
meaning-previous = Xem nước trước
word-next = sau
meaning-next = Xem nước sau
word-help = giúp
meaning-help = Liệt kê các phím
word-best = hay nhất
meaning-best = Đọc các nước hay nhất
word-deeper = sâu hơn
meaning-deeper = Nghĩ lâu hơn
word-pass = bỏ lượt
meaning-pass = Cho biết đối thủ sẽ đi gì nếu được để yên
word-why = tại sao
meaning-why = Hỏi tại sao không đi ở con trỏ
word-other = khác
meaning-other = Xem nước kế tiếp đã thử thay cho nước này
word-other-back = khác trước
meaning-other-back = Xem nước đã thử trước đó
word-game = về ván
meaning-game = Về nhánh chính
word-make-main = làm chính
meaning-make-main = Lấy nhánh này làm nhánh chính
word-delete = bỏ nhánh
meaning-delete = Xóa nhánh này
word-set-up = xếp cờ
meaning-set-up = Xếp thế cờ
word-black-stones = quân đen
meaning-black-stones = Đặt quân đen
word-white-stones = quân trắng
meaning-white-stones = Đặt quân trắng
word-erase = tẩy
meaning-erase = Tẩy quân
word-side = đổi lượt
meaning-side = Đổi bên đi
word-clear = dọn bàn
meaning-clear = Dọn bàn cờ
word-take-black = cầm đen
word-take-white = cầm trắng
word-add-two = thêm hai
word-offer-ten = mười nước
word-annotate = chú giải
word-done = xong
meaning-done = Xếp xong

no-stones = { side } không có quân nào.
stones = { side } có { $count } quân: { $points }.
lines-through = Qua { $point }.
reading = { $direction ->
    [row] Hàng { $number }
    [column] Cột { $letter }
    [falling] Đường chéo xuống
   *[rising] Đường chéo lên
}: { $groups }
reading-empty = trống
reading-stone = một quân { colour }, { $point }
reading-stones = { $count ->
    [2] hai
    [3] ba
    [4] bốn
    [5] năm
    [6] sáu
    [7] bảy
    [8] tám
    [9] chín
    [10] mười
    [11] mười một
    [12] mười hai
    [13] mười ba
    [14] mười bốn
    [15] mười lăm
   *[other] { $count }
} quân { colour }, từ { $first } đến { $last }
reading-gaps = hở ở { $points }
reading-closed = bị chặn hai đầu
reading-open-at = chỉ mở ở { $point }
reading-open = mở hai đầu
no-threats = Không có đường bốn hay đường ba mở nào.
threat-name = { threat }
threat-from-to = { side } có { threat }, từ { $first } đến { $last }: dọa tạo { threatened } ở { $points }
threat-anywhere = { side } có { threat }: dọa tạo { threatened } ở { $points }
threat = { $threat ->
    [open-four] đường bốn mở
    [four] đường bốn
    [broken-three] đường ba gãy
   *[open-three] đường ba mở
}
threatened = { $threat ->
    [broken-three] đường bốn mở
    [open-three] đường bốn mở
   *[other] đường năm
}


## Settings

settings = Cài đặt
colour-choice = Màu quân của bạn
colour-about = Đen đi trước
confirm-moves = Xác nhận nước đi
move-numbers = Đánh số nước đi
show-threats = Hiện đe dọa
sound = Âm thanh
x-and-o = X và O trên giấy kẻ ô
x-and-o-names = Đen trắng=Đen trắng,Đen=X,đen=X,Trắng=O,trắng=O,Màu quân=Bên,màu=bên
erase-everything = Xóa tất cả
erase-about = Cài đặt và tiến độ được giữ trong trình duyệt này. Nút này xóa chúng cùng mọi ván cờ.
erased-everything = Đã xóa các ván, cài đặt và tiến độ. Bạn có thể lấy lại cho đến khi đóng hoặc tải lại trang.
undo-change = Hoàn tác
undo-erasing = Hoàn tác việc xóa
erasing-undone = Mọi thứ đã trở lại.


## Analyse. $side is the one whose move is weighed.

analysing = Phân tích. { $status }.
analyse-empty = Hãy thử đi cho cả hai bên, hoặc xếp một thế cờ.
best-moves = Nước hay nhất
ten-moves = Mười
explorer = Đã đi trong ván của tôi
explorer-none = Không có ván nào đi tiếp từ thế cờ này.
explorer-row = { $point }: { $count } ván, Đen thắng { $black-wins }, Trắng { $white-wins }, hòa { $draws }
opening-is = Khai cuộc: { $name }.
openings = Khai cuộc Renju
openings-about = Renju có 26 khai cuộc, mỗi cái một tên. Chọn màu để chơi với máy.
threats-of = Nếu { opponent } bỏ lượt
engine = Máy phân tích
engine-thinking = Đang nghĩ…
engine-depth = { $is-deepening ->
    [yes] Độ sâu { $number }, đang nghĩ…
   *[no] Độ sâu { $number }
}
engine-is-off = Máy phân tích đang tắt.
engine-hidden = Tạm ẩn khi đang hiện nhận xét.
engine-settled = Ở đây, nghĩ thêm cũng không khác gì.
show-best-moves = Hiện nước hay nhất
go-deeper = Sâu hơn
going-deeper = Đang nghĩ lâu hơn.
show-threat = Xem đe dọa
why-not = Sao không đi đây?
why-not-choose = Chọn một điểm, huấn luyện viên sẽ đánh giá nước đi ở đó.
why-not-thinking = Huấn luyện viên đang đánh giá nước đó.
prospect-wins = thắng trong { at-most }{ $count } nước
prospect-loses = thua trong { at-most }{ $count } nước
prospect-chance = { $number }%
candidate = { $point } ({ $prospect })
candidate-line = rồi { $list }
best-for = Hay nhất cho { side }: { $list }.
threat-wins = Nếu được để yên, { side } thắng trong { at-most }{ moves }, bắt đầu ở { $point }.
threat-none = Nếu được để yên, { side } sẽ đi { $candidate }.

side-line = Nhánh phụ
in-a-line = Nhánh phụ. { $step }
also-tried = Nước khác đã thử ở đây: { $points }.
no-alternative = Ở đây chưa thử nước nào khác.
hidden-lines = +{ $number }
comment-said = Lời bình: { $text }
marks-said = Đánh dấu: { $list }.
band-stones = { $points } của { side }
player-name = { side }: { $name }
record-result = Kết quả trong biên bản: { $status }.
record-disagrees = Biên bản ghi khác: { $status }.
past-the-result = Biên bản đã kết thúc trước nước này: { $status }. Rút lại nước đi để quay về.
more-in-analyse = Vào Phân tích để xem nhánh phụ và lời bình của ván này.
main-line = Nhánh chính
back-on-main-line = Đã về nhánh chính.
not-in-a-line = Đây là nhánh chính.
make-main = Làm nhánh chính
made-main = { $only-goes-on ->
    [yes] Đây giờ là nhánh chính.
   *[no] Đây giờ là nhánh chính. Nhánh cũ thành nhánh phụ.
}
now-two-players = Ván này giờ là ván hai người.
delete-line = Xóa nhánh
line-deleted = Đã xóa nhánh. Chọn Đi lại để khôi phục.
change-undone = Đã hoàn tác.
tree-full = Mỗi ván chứa tối đa { $number } nước, kể cả các nhánh phụ. Hãy xóa bớt một nhánh.

set-up = Xếp thế cờ
set-up-heading = Xếp cờ
set-up-cancel = Hủy
set-up-done = Xong
set-up-begun = Đang xếp thế cờ.
set-up-typing = Trong mục Gõ nước đi, bạn cũng có thể gõ “đen h8”, “trắng h8” và “tẩy h8”.
finish-set-up-first = Hãy chọn Xong trước đã.
set-up-refused = Không được, vì như thế là đã thắng: { side } sẽ có đường năm ở { $points }.
tool-choice = Đặt gì vào điểm
tool-erase = Tẩy
tool-places = Chọn các điểm để đặt quân { colour }.
tool-erases = Chọn các quân cần tẩy.
stone-count = Đen có { $black-stones } quân, Trắng có { $white-stones } quân.
erased = { $point } đã trống.
change-side = Đổi lượt
clear-board = Dọn bàn cờ


## The review

review = Xem lại
reviewing = Đang xem lại
review-progress = Đang xem lại ván cờ
review-begun = Đang xem lại ván cờ.
review-ready = Phần xem lại đã sẵn sàng.
nothing-to-review = Hãy đi vài nước, rồi huấn luyện viên sẽ chỉ cho bạn bước ngoặt của ván cờ.
findings = Bước ngoặt
no-findings = Ván này không có nước nào đáng chú ý.
previous-mistake = Lỗi trước
next-mistake = Lỗi sau
no-other-mistake = Phía đó không còn lỗi nào nữa.
finding-title = Nước { $number } · { $severity ->
    [slip] Sơ suất
   *[mistake] Lỗi
    [losing] Nước thua
}
good-move-title = Nước { $number } · Nước hay
swing = cơ hội từ { $before }% còn { $after }%
finding-said = Nước { $number }, { $severity ->
    [slip] sơ suất
   *[mistake] lỗi
    [losing] nước thua
} của { side }: { $swing }.
finding-place = { side } · { $number }/{ $total }
finding-so-far = { side } · đang xem…
more-actions = Thao tác khác
show-line = Xem diễn biến
before-the-line = Thế cờ trước diễn biến này.
caption = { $deed ->
    [open-four] Đường bốn mở: không chặn được nữa.
    [double-four] Thế bốn-bốn: chỉ chặn được một đường.
    [four-three] Thế bốn-ba: chỉ chặn được một đường.
    [double-three] Thế ba-ba: chỉ chặn được một đường.
    [four] Đường bốn. { opponent } phải chặn.
    [three] Đường ba. { opponent } phải chặn.
    [trap] Đường bốn, mà điểm chặn là điểm cấm.
   *[block] Nước chặn.
    [preparation] Nước chuẩn bị cho đòn tiếp theo.
    [defence] Cố phòng thủ.
}
try-another-defence = Chọn một điểm để thử cách đỡ khác.
line-from = Diễn biến từ nước { $number }
chart = Bên nào ưu thế
chart-value = Nước { $number }: { $standing }
standing = { $outlook ->
    [black-wins] Đen có cách thắng chắc.
    [white-wins] Trắng có cách thắng chắc.
    [draw] Ván cờ hòa.
    [black-better] Đen có vẻ ưu thế.
    [white-better] Trắng có vẻ ưu thế.
   *[even] Thế cờ có vẻ cân bằng.
}
how-sure = Huấn luyện viên có chắc không?
how-sure-answer = “Thắng chắc” và “thua chắc” nghĩa là huấn luyện viên đã thử mọi cách đỡ. “Thủ được” nghĩa là đã tìm cách thắng bằng chuỗi ba và bốn trong { moves } và xa hơn nữa mà không thấy. “Có vẻ” chỉ là ý kiến.
back-to-game = Về ván cờ
back-in-game = Đã về ván cờ. { $status }.
back-to-review = Về phần xem lại
back-in-review = Đã về phần xem lại.
go-back-to-play = Hãy về ván cờ để đi quân.
go-back-first = Hãy về ván cờ trước đã.
summary-led-throughout = { side } có vẻ ưu thế suốt ván.
summary-led = { $count ->
    [0] { side } vượt lên ở nước { $number } và giữ đến cuối.
    [1] Ưu thế chuyển sang { side } ở nước { $number }.
   *[other] Ưu thế đổi bên { $count } lần, và { side } giữ nó từ nước { $number }.
}
summary-open = { $count ->
    [0] Không bên nào giữ được ưu thế.
   *[other] Ưu thế đổi bên, và không ai giữ được.
}

summary-five = { side } tạo đường năm ở nước { $number }.
summary-foul = Trắng thắng vì ở nước { $number } Đen đi nước cấm: { foul }.
summary-only-fouls = Đen chỉ còn nước cấm: hòa.
summary-draw = Bàn cờ đã kín: hòa.
summary-no-moves = Chưa có nước đi nào.
summary-unfinished = Ván cờ dừng sau nước { $number }, chưa ai có đường năm.
summary-good = { $point } của { side } ở nước { $number } là nước hay: { $builds ->
    [yes] tạo
   *[no] ngăn
} được { shape }.


## Lessons. Their own text is in lessons/.

lessons = Bài học
learn-opened = Học. Tiếp theo: { $name }. { $why }
up-next-lesson = Tiếp theo · Bài { $number }
up-next = Tiếp theo
advice-game = Một ván với cấp { $name }
advice-resume = Ván của bạn
why-last-game = Điều này xuất hiện trong ván vừa rồi.
why-games = Điều này xuất hiện trong { $number } trên { $total } ván gần đây.
why-puzzles = Bạn đã làm sai { $number } cờ thế dạng này.
why-due = Có { $count } thế cờ từ các ván của bạn để thử lại.
why-under-way = Bạn đang học dở bài này.
why-next = Đây là bài kế tiếp của bạn.
why-placed = Theo các câu trả lời, bậc này có vẻ hợp với bạn. Thắng rồi sẽ có bậc tiếp theo.
why-studied = Hãy thử dùng những gì vừa luyện.
why-all-done = Bạn đã học hết các bài. Các ván cờ sẽ cho biết cần luyện gì.
ladder = Các bậc
ladder-beaten = Bạn đã vượt cấp { $name }: bậc { $number } trên { $total }.
ladder-none = Bạn đã biết chơi? Năm thế cờ sẽ gợi ý đối thủ.
placement = Tìm bậc của bạn
series-place = Thế { $number } trên { $total }
practice-heading = Luyện tập
trend = Số lỗi mỗi ván
trend-level = Khoảng { $number }, như trước.
trend-changed = Giờ khoảng { $after }, trước là { $before }.
trend-games = { $number } ván gần đây
trend-counts = Từ ván cũ nhất: { $list }.
start-lesson = Bắt đầu học
lessons-done = Đã xong { $number } trên { $total }
back-to-learn = Về mục Học
lessons-failed = Không tải được bài học. Hãy kiểm tra mạng rồi thử lại.
lesson-title = { $topic ->
   *[five] Nối năm quân
    [block-four] Chặn đường bốn
    [open-three] Đường ba mở
    [broken-three] Đường ba gãy
    [which-end] Chặn đầu nào
    [double-three] Thế ba-ba
    [four-three] Thế bốn-ba
    [fours] Chuỗi nước bốn
    [threats] Chuỗi ba và bốn
    [counter-four] Nước bốn phản công
    [quiet-moves] Nước chuẩn bị
    [first-moves] Những nước đầu
    [crossings] Nơi hai đường gặp nhau
    [initiative] Giữ thế chủ động
    [block-and-build] Vừa chặn vừa xây
    [early-defence] Phòng thủ sớm
    [playing-white] Cầm quân Trắng
    [fouls] Nước cấm Renju
    [foul-traps] Bẫy quân Đen
    [caro] Caro: chặn hai đầu
}
lesson-suggested = Bài học: { $name }
lesson-heading = Bài { $number }
lesson-status = { $name }, { $number } trên { $total }
lesson-done = đã học
lesson-right = { $is-advice ->
    [yes] Chọn hay đấy
   *[no] Giỏi lắm
}
lesson-wrong = { $is-advice ->
    [yes] Thử nước khác
   *[no] Chưa đúng
}
lesson-good = Tốt.
go-on-to-win = { opponent } đáp ở { $reply }. Giờ hãy thắng trong { at-most }{ moves }.
previous-part = Thế trước
next-part = Thế sau
practise = Luyện với cờ thế
back-to-puzzle = Về bài cờ thế
back-from-lesson = Đã rời bài học. { $status }.
mistakes = Lỗi của bạn
mistakes-start = Thử lại
mistakes-due = { $number } thế cần thử lại
mistakes-none-today = Hôm nay đã xong
mistakes-after-a-game = Lấy từ các ván của bạn
mistakes-see-all = Xem tất cả
mistakes-waiting = Còn lại: { $number }
mistakes-not-kept = Sẽ mất khi tải lại
mistakes-about = Mỗi ngày có khoảng năm bài. Mỗi bài quay lại thưa dần, đến khi bạn giải đúng ngay bốn lần liền.
mistakes-none = Hiện chưa có. Hãy chơi hết một ván, hoặc mở một ván đã nhập và chọn bên của bạn.
mistakes-kept-with-games = Các bài tập này chỉ được giữ khi các ván được giữ.
mistake-title = Ván của bạn, nước { $number }
mistake-against = Đấu với { $name }, nước { $number }
mistake-played = Bạn đã đi { $point }.
mistake-played-against = Đấu với { $name }, bạn đã đi { $point }.
mistake-played-turned = Đây là ván của bạn đã xoay lại. Bạn đã đi { $point }.
mistake-in-the-game = Trong ván:
mistake-when = { $count ->
    [0] Có thể thử ngay.
    [1] Ngày mai sẽ quay lại.
   *[other] Sẽ quay lại sau { $count } ngày.
}
mistake-learned = Bạn đã nắm được thế này.
mistake-dismiss = Bỏ đi
mistake-dismissed = Đã bỏ.
mistake-is-back = Đã đưa lại vào danh sách.
whose-side = Bạn có cầm một bên không? Lỗi của bên đó sẽ vào mục Học.
side-claimed = Bạn cầm bên { side }. Nếu có lỗi, chúng sẽ vào Lỗi của bạn trong mục Học.


## Puzzles and Try again

puzzles = Cờ thế
loading = Đang tải
puzzles-failed = Không tải được cờ thế. Hãy kiểm tra mạng rồi thử lại.
puzzles-damaged = Tệp cờ thế bị hỏng ở dòng { $number }.
kind-defence = Tìm cách đỡ
kind-quiet = Thắng bằng nước chuẩn bị
puzzle-heading = Cờ thế { $number }
puzzle-heading-under = { $name } { $number }
puzzle-title = Cờ thế { $number } trên { $total }{ $daily ->
    [easy] , thế dễ hôm nay
    [hard] , thế khó hôm nay
   *[no] { "" }
}{ $solved ->
    [yes] , đã giải
   *[no] { "" }
}
todays-puzzle = Cờ thế hôm nay
puzzles-solved = Đã giải: { $number }
previous-puzzle = Thế trước
next-puzzle = Thế sau
no-previous-puzzle = Không có thế nào trước thế này.
easy-of-the-day = Thế dễ hôm nay
hard-of-the-day = Thế khó hôm nay
share-puzzle = Chia sẻ thế này
puzzle-unknown = Không tìm thấy bài cờ thế của liên kết đó, nên đây là một bài khác.
puzzle-copied = Bạn đã xem lời giải nên thế này không được tính.
puzzles-rise = Thế sau sẽ khó hơn.
kind-mixed = Tổng hợp
puzzle-difficulty = Độ khó
puzzle-kind = Dạng
puzzle-kind-option = { $name } ({ $number } trên { $total })
try-again = Thử lại
try-move-again = Thử lại nước { $number }
go-on = Tiếp tục
show-solution = Xem lời giải
side-to-win = { side } đi và thắng
side-to-defend = { side } phòng thủ
checking = Đang kiểm tra
solved = Đã giải
not-proven = Chưa chứng minh
not-that-move = Chưa đúng
solution = Lời giải
wait-for-ruling = Chờ chút, đang kiểm tra nước đi của bạn.
retry-first = Chọn Thử lại hoặc Đi lại để chơi lại thế cờ này.
attempt-taken-back = Đã rút lại. { $status }.
nothing-to-step = Ở đây không có nước đi nào để xem.
refutation-moves = Diễn biến: { $line }
solution-moves = Lời giải: { $line }
solution-wins = { $point } thắng{ with }.
solution-holds = { $point } thủ được.
solution-is-better = { $point } hay hơn.

task-win = { $count ->
    [1] { side } đi và tạo đường năm.
   *[other] { side } đi và thắng { by } trong { at-most }{ moves }.
}
task-hold = Lượt { side }. Tìm nước để { opponent } không có cách thắng chắc.
task-match = Lượt { side }. Tìm nước hay hơn.
goal-win = { $count ->
    [1] Tạo đường năm.
   *[other] Thắng { by } trong { at-most }{ moves }.
}
goal-hold = Tìm nước để { opponent } không có cách thắng chắc.
goal-match = Tìm nước hay hơn.
by = { $attack ->
    [fours] bằng [chuỗi nước bốn](fours)
    [any] chắc
   *[threats] bằng [chuỗi ba và bốn](threats)
}

ruling-illegal = Không đi được nước đó: { $reason }.
ruling-five = { $attempt } tạo đường năm.
ruling-foul = { $attempt } [bị cấm](fouls) vì tạo { foul }. Đen phải tránh [nước cấm](fouls).
ruling-forbidden-block = { $attempt } thắng bằng [bẫy điểm cấm](fouls): Đen đi { $block } sẽ tạo { foul }.
ruling-draws = { $attempt } chỉ hòa.
ruling-wins = { $slower ->
    [yes] { $attempt } cũng thắng chắc, dù có cách nhanh hơn.
   *[no] { $attempt } thắng chắc.
}
ruling-triumphs = { $attempt } thắng chắc trong { at-most }{ moves }.
ruling-as-good = { $attempt } có vẻ không kém nước nào ở đây.
ruling-loses = { $attempt } thua chắc: { opponent } thắng trong { at-most }{ moves }.
ruling-misses-win = { $attempt } bỏ lỡ cách thắng chắc trong { at-most }{ moves }.
ruling-looks-worse = { $attempt } có vẻ { $looks-lost ->
    [yes] thua
   *[no] yếu
}.
ruling-answered = { opponent } đáp ở { $reply }.
ruling-idle = { $attempt } không có tác dụng gì.
ruling-idle-loses = { $attempt } không có tác dụng gì, và thua chắc.
ruling-all-lose = Ở đây nước nào cũng thua.
ruling-escapes = { $attempt } chưa đúng: { opponent } đáp ở { $reply }, và không thấy cách thắng chắc.
ruling-gains-time = { $attempt } tạo [đường bốn](block-four), { opponent } chặn ở { $reply }. Đó chỉ là hoãn binh: giờ hãy tìm cách đỡ.
ruling-holds = { $attempt } thủ được: không thấy { opponent } có cách thắng chắc.
ruling-resists = { $attempt } chỉ kéo dài thêm: có vẻ vẫn thua.
ruling-looks-won = { $attempt } có vẻ cũng thắng, nhưng chưa chứng minh được.
ruling-win-unproven = Chưa chứng minh: máy dừng tìm khi chưa rõ { $attempt } có thắng không.
ruling-hold-unproven = Chưa chứng minh: máy dừng tìm khi chưa rõ { $attempt } có thủ được không.
cause-makes = Nước này tạo { shape }{ crossing }.
cause-takes = Nước này chiếm điểm mà { opponent } định tạo { shape }.
cause-unblocked = { $threat ->
    [broken-three] [Đường ba gãy](broken-three)
    [open-three] [Đường ba mở](open-three)
   *[other] [Đường bốn](block-four)
} của { opponent } chưa bị chặn.
cause-wrong-block = [Chặn sai đầu](which-end): { opponent } tạo được { shape } ở { $point }.
cause-leaves = { opponent } còn điểm { $point }{ crossing }, để tạo { shape }.
cause-initiative = Mất thế chủ động: { opponent } tấn công trước bằng { shape } ở { $point }.
cause-chain = { opponent } mở đầu ở { $first }, rồi tạo { shape } ở { $point }.
cause-trap = Sa vào [bẫy điểm cấm](fouls): Trắng tạo đường bốn ở { $point }, còn điểm chặn { $block } là { foul }.
cause-spent = Phí một đường { $is-a-four ->
    [yes] bốn
   *[no] ba
}: { opponent } chặn ở { $point }{ $builds ->
    [yes] { " " }và tạo { shape }
   *[no] { "" }
}.
cause-missed = { $point } sẽ tạo được { shape }{ crossing }.
cause-missed-chain = Mở đầu ở { $first }, rồi tạo { shape } ở { $point }.
cause-apart = Quân này đứng tách biệt. { $best } thì [áp sát](first-moves) quân { $point } của { opponent }.
cause-lines = Hãy so với { $best }.
crossing = { $kind ->
    [two-open-twos] { "" }
   *[other] { $is-a-crossing ->
        [yes] , nơi hai đường gặp nhau
       *[no] { "" }
    }
}


annotate = Chú giải
annotate-about = Viết lời bình cho nước đang xem, và chọn thứ sẽ đặt lên bàn.
back-to-analysis = Về Phân tích
comment = Lời bình
pen = Đặt lên bàn
pen-move = nước đi
pen-label = nhãn
pen-text = Chữ của nhãn; để trống là từ A
sign-removed = đã xóa dấu
details = Người chơi và kết quả
details-event = Giải đấu
details-date = Ngày
details-result = Kết quả
details-no-result = Như trên bàn
line-up = Đưa nhánh lên
line-down = Đưa nhánh xuống
line-moved = Đã chuyển nhánh.
line-not-moved = Phía đó không có nhánh phụ nào.
edit-set-up = Sửa thế cờ ban đầu
set-up-changed = Đã sửa thế cờ. { $count ->
    [0] Mọi nước đều được giữ.
   *[other] Đã bỏ { $count } nước không còn hợp lệ.
}
study = Chia sẻ bài phân tích, cờ thế
study-link = Bài phân tích
study-about = Mọi nhánh, lời bình và dấu. Mở ra ở nước đang xem.
study-too-long = Bài này quá dài cho một liên kết. Hãy gửi bằng tệp.
problem = Cờ thế
problem-about = Chỉ thế cờ này. Người nhận thử đi, và huấn luyện viên chấm.
problem-loading = Đang bày cờ thế…
embed = Chép mã nhúng
embed-copied = Đã chép mã. Hãy dán vào HTML của trang bạn.
embed-not-copied = Trình duyệt không chép được. Mã là { $text }
publish-failed = Hiện chưa tạo được. Hãy kiểm tra kết nối rồi thử lại.
paper = Hình cờ và in
diagram = Hình cờ
diagram-numbers = Số thứ tự
diagram-no-numbers = Không có
diagram-from = Từ nước { $number }
diagram-cropped = Cắt quanh các quân
diagram-plain = Đen trắng
save-as = Lưu { $name }
print-game = In ván cờ
print-worksheet = In phiếu bài tập ({ $number })
worksheet = Phiếu bài tập
worksheet-answers = Lời giải
worksheet-about = Có thể thêm cờ thế, hoặc thế cờ đang phân tích, vào phiếu.
worksheet-toggle = { $is-on-it ->
    [yes] Bỏ khỏi phiếu
   *[no] Thêm vào phiếu
}
worksheet-added = Đã thành bài { $number } của phiếu.
worksheet-answer = Lời giải là { $points }.
worksheet-no-answer = Hãy đi lời giải trước rồi lùi về đây. Các nước tiếp theo là lời giải.
worksheet-removed = Đã bỏ khỏi phiếu.
worksheet-full = Phiếu chứa tối đa { $number } bài.
worksheet-clear = Xóa phiếu
worksheet-cleared = Phiếu đã trống.
