language = ko
language-name = 한국어
language-choice = 언어
language-offer = 한국어로 보기
page-translated = 이 페이지는 AI 모델이 영어에서 번역했으며, 원어민의 검수를 거치지 않았어요.
language-not-changed = 언어를 바꾸지 않았어요. 이 브라우저의 저장 공간이 막혀 있거나 가득 차서, 바꾸면 대국이 사라지기 때문이에요.


## Phrases. Other messages include these and lend them their arguments, so a language may have
## more or fewer. $side is black or white.

# 흑 and 백 both end in a consonant, so they take the same particles.
side = { $side ->
    [black] 흑
   *[white] 백
}
opponent = { $side ->
    [black] 백
   *[white] 흑
}
colour = { $side ->
    [black] 흑돌
   *[white] 백돌
}
moves = { $count }수
at-most = { $count ->
    [1] { "" }
    [2] { "" }
    [3] { "" }
    [4] { "" }
   *[other] 최대{ " " }
}


## Lists. $first may itself be a list.

join-sentences = { $first } { $next }
join-comma = { $first }, { $next }
join-clauses = { $first }, { $next }
join-semicolon = { $first }; { $next }
# A comma, since 와 or 과 would depend on the sound before it.
join-and = { $first }, { $next }
join-or = { $first } 또는 { $next }
full-stop = { $clause }.


## The page around the game

page-title = 오목: 다섯 개를 먼저 이어 보세요
page-description = 컴퓨터나 친구와 오목을 둬 보세요. 브라우저에서 실행되고 아무것도 업로드하지 않아요. 마우스, 터치, 키보드, 스크린 리더로 즐길 수 있어요.
page-preview = 컴퓨터와, 또는 친구와 조용히 두는 오목판이에요. 아무것도 업로드하지 않아요.
page-picture = 나무 오목판 위의 흑돌과 백돌
site-name = 오목
site-tagline = 다섯 개를 이으면 승리.
site-promise = 브라우저에서 실행. 업로드 없음.
page-footer = 계정도, 광고도, 추적도 없어요. MIT 또는 Apache 2.0 라이선스를 따르는 자유 소프트웨어예요.
still-loading = 불러오는 중…
page-no-script = 게임에 필요한 JavaScript가 꺼져 있어요. 켜고 나서 새로고침하세요.
page-no-wasm = 게임을 시작하지 못했어요. WebAssembly가 필요한데, 이 브라우저에는 없거나 꺼져 있어요.
page-no-program = 프로그램을 불러오지 못해 게임을 시작할 수 없어요. 연결을 확인하고 새로고침하거나, 최신 브라우저를 써 보세요.
page-slow = 게임을 불러오는 데 시간이 오래 걸리고 있어요.
page-load-again = 다시 불러오기
page-crashed = 죄송해요. 페이지의 오류로 게임이 멈췄어요.
page-reopen = 대국 다시 열기
app-description = 컴퓨터나 친구와 두는 오목.
diagram-stones = { colour }: { $points }.
diagram-rings = 동그라미: { $points }.


## The board. A cell's name is its point and content, then its marks, with commas between.

board = 오목판
board-row = { $number }행
board-edge = { $edge ->
    [top] 위쪽
    [bottom] 아래쪽
    [left] 왼쪽
   *[right] 오른쪽
} 끝이에요.
cell-empty = { $point }, 빈자리
cell-stone = { $point }, { colour }
mark-last-move = 마지막 수
mark-winning = 이긴 줄
mark-number = { $number }수째
mark-hint = 힌트
mark-named = 표시됨
mark-band = 표시된 줄
mark-label = 글자 표시 { $text }
mark-symbol = { $symbol ->
    [triangle] 세모
    [square] 네모
    [circle] 동그라미
   *[cross] 가위표
}
mark-unconfirmed = 선택됨
mark-branch = 변화도 있음
mark-allowed = 놓을 수 있는 범위
mark-offered = 제시된 수
mark-candidate = { $is-threat ->
    [yes] 위협
   *[no] { $count ->
        [1] 가장 좋은 수
        [2] 두 번째로 좋은 수
       *[3] 세 번째로 좋은 수
    }
}, { $prospect }
mark-forbidden = 흑의 금수, { foul }
mark-foul = 금수를 이루는 돌
mark-five = { side }의 5목이 되는 자리
mark-open-four = { side }의 열린 4가 되는 자리
fit-board = 판 맞춤


## The status. Other messages take it as $status, so it has no full stop.

side-name = { side }
side-wins = { side } 승리
side-wins-by = { $means ->
    [resignation] { side } 기권승
    [time] { side } 시간승
    [forfeit] { side } 몰수승
   *[unsaid] { side } 승리
}
draw = 무승부
result-disputed = { $status } (기보와 다름)
side-to-play = { side } 차례
your-move = 내 차례
you-win = 이겼어요
you-lost = 졌어요
computer-thinking = 컴퓨터가 생각하는 중
looking-back = { $total }수 중 { $number }수째
last-move = 마지막 수: { $point }
last-move-none = 마지막 수: –


## Rules and starts

rule-name = { $rule ->
    [standard] 표준 고모쿠룰
    [renju] 렌주룰
    [caro] 카로
   *[freestyle] 자유룰
}
rule-choice = 규칙
rule-about = { $rule ->
    [standard] 6목은 승리가 아니에요
    [renju] 흑에게 금수가 있어요
    [caro] 양쪽이 막힌 5목은 이기지 못해요
   *[freestyle] 5목 이상이면 이겨요
}
rule-named = 규칙: { $name }.
use-rule = 규칙 변경: { $name }
rule-changed = { $is-whole ->
    [yes] 이 대국의 규칙을 바꿨어요: { $name }.
   *[no] 이 대국의 규칙을 바꿨어요: { $name }. 규칙에 맞지 않는 수순이 있어 변화도는 뺐어요.
} { $status }.
rule-does-not-fit = { $name }에서는 더 일찍 끝났을 대국이라 새 대국을 시작했어요. ‘이전 대국 복원’으로 되돌릴 수 있어요.
analyse-under = 분석: { $name }

foul = { $foul ->
    [overline] 장목
    [double-four] [사사](four-three)
   *[double-three] [삼삼](double-three)
}
from-to = { $first }부터 { $last }까지
forbidden = { $point } 자리는 { foul } 금수라서 둘 수 없어요: { $list }.
forbidden-points = 흑의 금수: { $points }.
overline-wins-nothing = 이 규칙에서는 여섯 개 이상 이어도 이기지 못해요.
closed-five-wins-nothing = 이 5목은 양쪽이 막혀서 이기지 못해요.
lost-by-foul = 흑이 둔 { $point } 자리는 { foul } 금수예요.

start-choice = 시작 방식
size-choice = 판 크기
head-start-choice = 접어 주기
head-start-about = { $is-alone ->
    [yes] 내 돌을 미리 놓아요
   *[no] 흑돌을 미리 놓아요
}
start-name = { $system ->
   *[empty] 빈 판
    [even] 공평한 포석
    [swap2] Swap2
    [soosyrv-8] 소시로프-8
    [taraguchi-10] 타라구치-10
}
start-about = { $system ->
   *[empty] 돌 없이 시작해요
    [even] 돌 몇 개를 공평하게 놓아요
    [swap2] 한 명이 놓고 상대가 흑백을 골라요
    [soosyrv-8] 렌주: 다섯째 수를 8개까지 제시
    [taraguchi-10] 렌주: 한 수마다 흑백 교환
}
dealing = 돌 놓는 중
opening-dealt = 포석: { $list }.
opening-failed = 컴퓨터가 지금은 포석을 둘 수 없어 보통 대국으로 진행해요.
opener-choice = 먼저 놓는 쪽
opener = { $computer-opens ->
    [yes] 컴퓨터가 먼저
   *[no] 내가 먼저
}
swap-openers = 먼저 놓는 쪽 바꾸기
swap2-place = { $is-alone ->
    [yes] { $seat ->
        [first] 돌 세 개를 놓으세요. 그다음 컴퓨터가 색을 골라요.
       *[second] 돌 두 개를 더 놓으세요. 그다음 컴퓨터가 색을 골라요.
    }
   *[no] { $seat ->
        [first] 첫 번째 사람: 돌 세 개를 놓으세요. 그다음 상대가 색을 골라요.
       *[second] 두 번째 사람: 돌 두 개를 더 놓으세요. 그다음 상대가 색을 골라요.
    }
}
swap2-choose = { $is-alone ->
    [yes] { $seat ->
        [first] 흑을 잡거나, 백을 잡고 다음 수를 두세요.
       *[second] 색을 고르거나, 두 개를 더 놓고 컴퓨터가 고르게 하세요.
    }
   *[no] { $seat ->
        [first] 첫 번째 사람: 흑을 잡거나, 백을 잡고 다음 수를 두세요.
       *[second] 두 번째 사람: 색을 고르거나(다음은 백 차례), 두 개를 더 놓고 상대가 고르게 하세요.
    }
}
choose-colour = 색 고르기
take = { side } 잡기
add-two = 두 개 더
swap2-computer-takes = 컴퓨터가 { side }을 잡았어요.
swap2-computer-adds = 컴퓨터가 돌 두 개를 더 놓았어요: { $list }.
swap2-you-have = 내가 { side }, 컴퓨터가 { opponent }이에요.
swap2-place-for-a-friend = { $seat ->
    [first] 돌 세 개를 놓으세요. 그다음 친구가 색을 골라요.
   *[second] 돌 두 개를 더 놓으세요. 그다음 친구가 색을 골라요.
}
swap2-choose-with-a-friend = { $seat ->
    [first] 흑을 고르거나, 백을 고르고 다음 수를 두세요.
   *[second] 색을 고르거나, 돌 두 개를 더 놓고 친구가 고르게 하세요.
}
swap2-first-has = 첫 번째 사람이 { side }, 두 번째 사람이 { opponent }이에요.
swap2-failed = 컴퓨터가 지금은 형세를 판단할 수 없어 백을 잡았어요.
hint-after-swap2 = 힌트는 색을 고른 뒤에 볼 수 있어요.
seat-does = { $seat ->
    [first] 첫 번째 사람
   *[second] 두 번째 사람
}: { $task }
opening-place = { side }돌을 { $count ->
    [1] 천원 H8에
    [15] 아무 곳에나
   *[other] 가운데 { $count }×{ $count } 안에
} 놓으세요.
opening-too-far = 이 돌은 { $count ->
    [1] 천원 H8
   *[other] 가운데 { $count }×{ $count } 안
}에만 놓을 수 있어요.
opening-swap = 색을 고르세요. 다음은 { side } 차례예요.
opening-swap-before-offers = 색을 고르세요. 흑은 다섯째 수를 { $count }개 제시해요.
opening-swap-or-ten = 색을 고르거나, 흑으로 다섯째 수 10개를 제시하세요.
opening-declare = 흑이 다섯째 수를 몇 개 제시할까요?
opening-offer = 흑의 다섯째 수를 제시하세요. { $number }개 남았어요.
opening-keep = 하나만 남기세요: { $points }.
choose-number = 개수 고르기
fifth-move = 다섯째 수
offer-ten = 10개 제시
fifth-offered = { $point } 제시.
fifth-offered-already = { $point }: 이미 제시했어요. 무르기로 취소해요.
fifth-symmetrical = { $point }, { $twin }: 서로 대칭이라 돌리거나 뒤집으면 같은 장면이에요.
fifth-not-offered = { $point }: 제시된 수가 아니에요. 표시된 수에서 고르세요.
opening-name = { $name }({ $is-direct ->
    [yes] 직접
   *[no] 간접
} { $number })
opening-names = 한성|계월|소성|화월|잔월|우월|금성|송월|구월|신월|서성|산월|유성|장성|협월|항성|수월|유성|운월|포월|남월|은월|명성|사월|명월|혜성

set-up-won = 이미 승부가 난 장면이에요. { $points }에 { side }의 5목이 있어요.
set-up-no-move = 더 둘 곳이 없는 장면이에요.


## Playing

tabs = 메뉴
tab-play = 대국
tab-learn = 학습
tab-analyse = 분석
menu = 메뉴
close = 닫기
how-to-play = 게임 방법
first-move = 5목을 만들면 이겨요. 자리를 골라 보세요.
caro-offer = { "" }

opponent-choice = 상대
play-computer = 컴퓨터와 두기
two-players = 둘이 두기
mode-note = 모드를 바꾸면 새 대국을 시작해요.
mode-note-short = 새 대국 시작
level-beginner = 입문
level-casual = 초급
level-club = 중급
level-expert = 고급
level-master = 명인
step-name = { $name } { $number }
level-about = { $level ->
    [beginner] 위협을 놓쳐요
   *[casual] 가볍게 한 판
    [club] 수를 내다봐요
    [expert] 실수를 파고들어요
    [master] 온 힘을 다해요
}
step-of = { $number }/{ $total }단계
steps-beaten = { $total }단계 중 { $number }개 통과
steps-note = 접어 주기, 힌트, 무르기, 분석, 위협 표시 없이 이기면 그 단계를 통과해요.
step-beaten = { $name }, 통과
start-against = { $name } 단계와 시작
start-game = 대국 시작
keep-game = 바꾸고 이 대국 계속하기
more = 더 보기
try-step = { $name } 도전
step-offered = 다음에는 { $name } 단계와 둬 보세요.
new-game-against = { $name } 단계와 새 대국을 시작해요.
undo = 무르기
redo = 되살리기
hint = 힌트
new-game = 새 대국
play-again = 한 판 더
swap-colours = 흑백 바꾸기
restore-previous = 이전 대국 복원

move-by = { side } { $point }
played = { side } { $point }.
pass = 패스
side-passes = { side }이 패스했어요.
illegal-taken = { $point }에는 이미 돌이 있어요
illegal-game-over = 대국이 끝났어요
illegal-pass = 패스는 렌주룰에서만 할 수 있어요
point-chosen = { $point } 자리를 골랐어요. 한 번 더 고르면 돌을 놓아요.
wait-for-computer = 잠깐만요, 컴퓨터가 생각하고 있어요.
game-is-over = 대국이 끝났어요. { $status }.
cannot-play-earlier = 지나간 장면이에요. ‘무르기’를 누르면 마지막 수로 돌아가요. 이 장면에서 이어 두려면 ‘여기부터 두기’를 누르세요.
took-back = 수를 물렀어요: { $points }. { $status }.
nothing-to-undo = 무를 것이 없어요.
put-back = 수를 되살렸어요: { $points }. { $status }.
nothing-to-redo = 되살릴 것이 없어요.
new-game-begun = 새 대국이에요.
new-game-as = 새 대국이에요. 내 돌은 { side }이에요.
previous-restored = 이전 대국을 복원했어요. { $status }.
back-at-latest = 마지막 수로 돌아왔어요. { $status }.
level-failed = 지금은 { $name } 단계가 작동하지 않아 이번 수는 초급이 둬요.
coach-failed = 지금은 코치가 작동하지 않아요. 연결을 확인하고 다시 해 보세요.
reload = 대국을 유지하고 새로 고침

result-won = { $name } 단계를 { moves } 만에 이겼어요.
result-lost = 잘 뒀어요. 복기에서 승부처를 보고 다시 둬 보세요.
result-five = { colour } { $count }개를 두어 { $length ->
    [five] 5목을 만들었어요.
   *[more] 여섯 개 이상을 이었어요.
}
result-draw = { $is-full ->
    [yes] 판이 다 찼지만 아무도 5목이 없어요.
   *[no] 남은 자리가 모두 흑의 금수예요.
}
result-passes = 양쪽 모두 패스했어요.
score = 점수는 흑 { $black-wins }승, 백 { $white-wins }승이에요.

link-your-move = { $count ->
    [0] 장면을 불러왔어요.
   *[other] { moves }까지 둔 대국을 불러왔어요.
} { side }으로 둘 차례예요.
link-send-back = 이제 둔 수를 친구에게 보내세요.
send-move = 수 보내기
link-copied-to-send = 링크를 복사했어요. 메시지에 붙여 넣어 친구에게 보내세요.
send-again = 다시 보내기
where-choice = 친구와 두는 곳
where-about = { $by-link ->
    [yes] 한 수마다 링크로 보내요
   *[no] 여기서 번갈아 둬요
}
on-this-device = 이 기기에서
by-link = 링크로
your-name = 내 이름 (선택, 링크에 담겨요)
link-ready = 보낼 준비 완료
link-sent = 보냄
link-await-reply = 친구의 수는 링크로 와요.
link-against = 내가 { side }, 상대는 { $name } 님이에요.
link-play-and-send = 내가 { side }이에요. 한 수 두고 보내세요.
link-is-older = 예전 링크예요. 이 대국은 더 진행됐어요.
link-to-latest = 그 장면으로
link-differs = 이 링크는 가지고 있던 수순과 달라요. 그 수순은 변화도로 남겨 뒀어요.
wait-for-friend = 친구 차례예요.


## Hints. $side is the one that asks. An idea never names the point.

hint-looking = 힌트를 찾고 있어요.
hint-press-again = 힌트를 또 누르면 자리가 나와요.
hint-point = { $point }에 두세요.
hint-elsewhere = 힌트는 내 대국에서 쓸 수 있어요.

hint-five = { side }은 { along } [5목을 만들](five) 수 있어요.
hint-win = { side }은 { formation } 만들면 이겨요.
hint-long-win = { side }의 { at-most }{ moves } 필승이에요. 먼저 { formation } 만드세요.
hint-chain = { side }은 { with }{ at-most }{ moves } 만에 이겨요. 먼저 { formation } 만드세요.
hint-block-and-win = { side }은 [4를 막아야](block-four) 하지만, 그래도 필승이에요. 모두 { at-most }{ moves }예요.
hint-block = { opponent }이 { along } [5목을 노려요](block-four). { side }은 막아야 해요.
hint-block-loses = 막아도 { opponent }의 필승이에요.
hint-threat = { opponent }이 { formation } 노려요.
hint-long-threat = { opponent }이 { formation } 시작으로 필승을 노려요.
hint-lost = 어떻게 막아도 필패예요. 최대한 오래 끌어 보세요.
hint-looks-lost = 어떻게 막아도 질 것 같지만, 더 오래 버티는 수가 있을지도 몰라요.
hint-gain-time = [4로 시간을 버는](block-four) 게 최선으로 보여요.
hint-stop = { side }은 막아야 해요.
hint-no-threat-yet = { side }은 신중하게 둬야 해요.
hint-first-move = 사방으로 [뻗을 공간](first-moves)이 있는 곳에서 시작하는 게 최선으로 보여요.
hint-build = { formation } 만드는 게 최선으로 보여요.
hint-spoil = { opponent }이 { formation } 못 만들게 하는 게 최선으로 보여요.
hint-new-line = [새 줄](quiet-moves)을 만드는 게 최선으로 보여요.
hint-forbidden-block = 백은 [금수 유도](fouls)로 이겨요. [5목을 노리면](block-four), 흑이 막을 자리가 { foul } [금수](fouls)예요.

coach-forbidden-block = 마무리는 [금수 유도](fouls)예요. 흑이 [4를 막을](block-four) 유일한 자리가 { foul } [금수](fouls)예요.
coach-avoid-fouls = 흑은 [금수](fouls)를 피해야 해요. 둘 수 없는 자리가 { $count }곳이에요.

# Always an object, so it carries its own particle.
formation = { $kind ->
    [five] { along } [5목](block-four)을
    [open-four] { along } [열린 4](open-three)를
    [four] [{ along } 4](block-four)를
    [broken-three] { along } [띈 3](broken-three)을
    [open-three] { along } [열린 3](open-three)을
    [three] [{ along } 3](open-three)을
    [open-two] { along } [열린 2](quiet-moves)를
    [two] [{ along } 2](quiet-moves)를
   *[stone] { along } 돌 하나를
    [double-four] [사사](four-three)를
    [four-three] [사삼](four-three)을
    [double-three] [삼삼](double-three)을
    [two-open-twos] [열린 2 두 개](quiet-moves)를
}
shape = { $kind ->
    [five] [5목](block-four)을
    [open-four] [열린 4](open-three)를
    [four] [4](block-four)를
    [broken-three] [띈 3](broken-three)을
    [open-three] [열린 3](open-three)을
    [three] [3](open-three)을
    [open-two] [열린 2](quiet-moves)를
    [two] [2](quiet-moves)를
   *[stone] 돌 하나를
    [double-four] [사사](four-three)를
    [four-three] [사삼](four-three)을
    [double-three] [삼삼](double-three)을
    [two-open-twos] [열린 2 두 개](quiet-moves)를
}
# Comes before the verb, so its space follows it.
with = { $tactic ->
    [open-four] [열린 4](open-three)로{ " " }
    [double-four] [사사](four-three)로{ " " }
    [four-three] [사삼](four-three)으로{ " " }
    [double-three] [삼삼](double-three)으로{ " " }
    [fours] [연속 4](fours)로{ " " }
    [threats] [연속 3·4](threats)로{ " " }
    [quiet] [준비하는 수](quiet-moves)를 섞어{ " " }
   *[other] { "" }
}
along = { $direction ->
    [row] 가로로
    [column] 세로로
   *[other] 대각선으로
}


## Moves and sharing

move-list = 수순
move-entry = { $number }. { $point }
move-entry-spoken = { $number }수째, { $point }, { colour }
move-entry-with-others = { $entry }, 다른 수 { $count }개
no-moves = 아직 둔 수가 없어요.
step-first = 처음
step-previous = 이전
step-next = 다음
step-last = 마지막
empty-board = 빈 판이에요.
starting-position = 처음 배치한 장면이에요.
stepped-to = { $total }수 중 { $number }수째: { $played }
play-from-here = 여기부터 두기
play-computer-from-here = 여기부터 컴퓨터와 두기
already-latest = 이미 마지막 수예요.
playing-from-here = 여기부터 둬요. { $status }.
over-here = 대국이 끝난 장면이에요. 먼저 이전 수로 돌아가세요.
playing-computer-as = { side }을 잡고 컴퓨터와 둬요. { $status }.

share-and-export = 공유와 내보내기
share = 링크 공유
share-position = 이 장면 공유
share-earlier = { $number }수째 공유
link-copied = 링크를 복사했어요.
earlier-link-copied = { $number }수째의 링크를 복사했어요.
link-holds-moves = 링크에는 수순만 담겨요. SGF에는 대국자와 결과도 담겨요.
link-not-copied = 이 브라우저에서는 복사하지 못했어요. 링크: { $link }
save-picture = 그림 저장
export-text = 텍스트 저장
export-sgf = SGF 저장
export-psq = PSQ 저장
nothing-to-export = 아직 내보낼 수순이 없어요.
saving-file = { $name } 파일을 저장해요.
only-the-main-line = 본 수순만 담겨요. SGF에는 변화도, 해설, 표시, 이름, 결과도 담겨요.
only-side-lines = 본 수순이 비어 있고, 변화도는 SGF에만 담을 수 있어요.
psq-cannot-hold-set-up = 배치한 장면은 PSQ에 담을 수 없어요. 텍스트나 SGF로 내보내세요.
psq-cannot-hold-pass = 패스는 PSQ에 담을 수 없어요. 텍스트나 SGF로 내보내세요.
file-not-saved = 이 브라우저에서 { $name } 파일을 저장하지 못했어요.

import = 가져오기
import-record = 기보
import-example = h8 i9 g7 또는 SGF, PSQ
import-load = 불러오기
import-file = 파일을 고르거나 페이지에 끌어다 놓아도 돼요
one-file-only = 불러오지 못했어요. 파일은 하나씩 놓아 주세요.
file-unreadable = 파일을 읽지 못했어요.
link-unplayable = 이 링크에는 둘 수 있는 대국이 없어요. { $reason }
position-loaded = 장면을 불러왔어요. { $status }.
import-reading = 기보 읽는 중…
import-progress = 기보 읽는 중… { $number }%
code-page = euc-kr
import-failed = 지금은 기보를 읽는 기능이 작동하지 않아 불러오지 못했어요. 연결을 확인하고 다시 해 보세요.
game-loaded = { moves }까지 둔 대국을 불러왔어요. { $status }.
library-loaded = { $count }수짜리 라이브러리를 불러왔어요.
collection-imported = { games }을 가져왔어요. { $opens-first ->
    [yes] 첫 대국은 판 위에 있고, 더 있으면 ‘내 대국’에 있어요.
   *[no] ‘내 대국’을 보세요.
}
collection-repeats = 중복된 { games }은 추가하지 않았어요.
collection-pasted = 붙여 넣은 대국
games = 대국 { $count }판

my-games = 내 대국
games-none = 아직 없어요. 첫 수를 두면 그 대국이 여기에 나와요.
games-found = { $count ->
    [0] 맞는 대국이 없어요.
   *[other] { games }.
}
games-find = 이름으로 찾기
games-group = 기보 모음
games-own = 내가 둔 대국
games-result = 결과
games-any = 전체
games-more = 더 보기
games-you-won = { $won ->
    [yes] 승리
   *[no] 패배
}
games-side-won = { side } 승리
games-unfinished = 끝나지 않음
games-computer = 컴퓨터
games-damaged = 손상된 대국
games-export = 그대로 내보내기
games-opened = 대국을 열었어요: { $name }. { $status }.
games-rename = 이름 바꾸기
games-title = 대국 이름
games-save-title = 저장
games-renamed = 이름을 바꿨어요.
games-delete-group = 이 모음 삭제
games-deleted = { games }을 삭제했어요.
games-set-up = 배치한 장면
games-loaded = 불러온 대국
games-length = { moves }
games-delete = 삭제
games-button = { $label }: { $summary }
games-put-back = 삭제 취소
games-are-back = { games }을 목록에 되돌려 놓았어요.
export-all = 모든 대국 내보내기
keep-games = 내 대국 보관
keep-about = { $is-on ->
    [yes] 이 브라우저에 남아요. 어디에도 올리지 않아요.
   *[no] 꺼 두면 페이지를 닫거나 새로고침할 때 사라져요.
}
keep-offer = 대국을 이 기기에 보관할까요?
keep-yes = 보관
keep-no = 나중에
keep-turned-on = 이제 대국을 이 기기에 보관해요.
keep-turned-off = 페이지를 닫거나 새로고침하면 { games }이 사라져요.
unsaved = 저장 안 됨.
unsaved-about = 이 브라우저의 저장 공간이 막혀 있거나 가득 차서 최근 변경을 저장하지 못했어요. 백업에는 담겨요.
save-damaged = 이 기기의 저장 내용 일부가 손상됐어요. 나머지는 그대로 있고, 손상된 부분은 ‘내 대국’에서 내보낼 수 있어요.
backup-save = 백업 저장
backup-restore = 백업 복원
backup-restored = 백업을 설정, 진도와 함께 복원했어요. { games }이 새로 들어왔어요.
backup-damaged = 손상된 { games }은 따로 표시해 목록에 넣었어요.
backup-cut-short = 파일이 중간에 잘려서 최근 대국이 빠졌을 수 있어요.
backup-newer = 이 페이지의 더 새로운 버전에서 만든 백업이라 복원하지 못했어요. 새로고침하고 다시 해 보세요.


## Records. $quote is a piece of the record, in the marks of `quotation`.

quotation = “{ $text }”
quotation-cut = “{ $text }…”
record-too-large = 기보가 { $number }MB보다 커요.
record-not-text = UTF-8 텍스트 파일이 아니에요. 좌표 텍스트, SGF, PSQ 중 하나로 저장하세요.
record-encoding = 기보의 이름이나 해설이 UTF-8 인코딩이 아니에요. 파일을 UTF-8로 저장하세요.
record-unknown = 기보에서 수를 읽지 못했어요. h8 i9 같은 좌표 텍스트나 SGF, PSQ를 쓰세요.
record-other-game = 오목이 아닌 게임의 기보예요. 근거: { $quote }.
record-no-moves = 기보에 수가 하나도 없어요.
record-size = { $width }×{ $height } 판의 기보예요. 9×9부터 20×20까지의 정사각형 판을 쓰고, 렌주는 15×15 판만 써요.
record-size-assumed = 기보에 판 크기가 없어서 { $number }×{ $number } 판에 놓았어요.
record-size-unreadable = 기보의 판 크기를 읽을 수 없어요: { $quote }.
record-set-up-won = 배치한 장면은 이미 승부가 났어요. { $point }부터 { side }의 5목이 있어요.
record-set-up-unreadable = 배치한 장면에서 { $quote } 부분을 읽을 수 없어요.
record-set-up-twice = 배치한 장면의 { $point }에 흑돌과 백돌이 겹쳐 있어요.
record-set-up-late = { $number }수째 뒤에 돌 배치가 바뀌어요. 돌은 처음에만 배치할 수 있어요.
record-other-start = 본 수순과 다른 배치에서 시작해요.
record-not-a-point = { $number }수째 { $quote } 부분은 좌표가 아니에요.
record-off-board = { $number }수째 { $quote } 자리는 판 밖이에요.
record-taken = { $number }수째 { $point }에는 이미 돌이 있어요.
record-after-draw = { $number }수째({ $point })는 무승부가 된 뒤에 둔 수예요.
record-after-five = { $number }수째({ $point })는 5목이 난 뒤에 둔 수예요.
record-after-foul = { $number }수째({ $point })는 흑이 금수로 진 뒤에 둔 수예요.
record-out-of-turn = { $number }수째는 { opponent } 차례인데 { side }이 뒀어요.
record-pass = { $number }수째는 패스인데, 패스는 렌주룰에서만 할 수 있어요.
record-damaged = 기보의 { $number }번째 줄, { $quote } 부분이 손상됐어요.
record-cut-short = 기보가 중간에 끊겼어요. 닫히지 않은 괄호가 있어요.
record-last-move-cut-short = 기보의 마지막 수가 잘려 있어요.
record-moves-missing = 파일이 중간에 끊겼어요. { $total }수 중 { $number }수만 있어요.
record-too-many-moves = 한 대국에는 변화도를 합쳐 { $number }수까지만 담을 수 있어요.
record-many-games = 기보에 { games }이 들어 있어요. 첫 대국을 불러왔어요.
record-past-six = { $count ->
    [1] 6목 뒤에도 대국이 이어지고 규칙이 적혀 있지 않아, ‘표준 고모쿠룰’로 불러왔어요.
   *[other] { games }은 6목 뒤에도 이어지고 규칙이 적혀 있지 않아, ‘표준 고모쿠룰’로 불러왔어요.
}
record-past-closed-five = 양쪽이 막힌 5목 뒤에도 대국이 이어져서 카로 규칙으로 불러왔어요.
record-unknown-rule = 기보에 적힌 { $quote } 규칙은 여기서 쓸 수 없어요.
record-other-winner = 기보에 규칙이 없어요. ‘{ $name }’ 규칙이라면 { side } 승리예요.
record-no-other-winner = 기보에 규칙이 없어요. ‘{ $name }’ 규칙이라면 승자가 없어요.
record-garbled-words = 일부 이름이나 해설이 UTF-8이 아니어서 다 읽지 못했어요.
record-code-page = 인코딩이 적혀 있지 않아요. 해설이 깨지면 그 언어의 페이지에서 여세요.
record-library-cut-short = 라이브러리 파일이 중간에 끊겨 있어요.
record-study-damaged = 연구 링크가 끊겼거나 손상됐어요. 다시 받거나 파일로 받으세요.
record-too-many-words = 해설 일부를 뺐어요. 한 대국에는 해설을 16MB까지만 담을 수 있어요.
record-stray-text = 대국 바깥에 적힌 글은 뺐어요.
record-comments = 해설은 뺐어요.
record-link-shortened = 링크가 말줄임표로 끝나서 뒤쪽 수가 빠졌을지도 몰라요.
record-too-many-games = 기보의 대국 { $total }판 중 처음 { $number }판만 읽었어요.
record-last-move-left-out = 마지막 수는 규칙에 어긋나서 뺐어요. { $reason }
record-game-left-out = { $number }번 대국은 뺐어요. { $reason }
record-variation-left-out = { $number }번 대국의 변화도 일부를 뺐어요. { $reason }
record-more-left-out = 그 밖에 대국이나 변화도 { $count }개를 더 뺐어요.


## Typing, and asking about the position

type-a-move = 입력해서 두기
type-a-move-about = 예: H8
entry = 좌표 또는 명령어
entry-submit = 입력
entry-note = h8 같은 좌표나 아래 명령어를 입력하세요. ‘줄 h8’처럼 쓰면 그 자리를 지나는 줄을 읽어 줘요.
keys-note = 단축키는 오목판에서 쓸 수 있어요.
entry-unknown = 좌표도 명령어도 아니에요. { $reason }. 명령어를 보려면 ‘도움말’을 입력하세요.
command-elsewhere = 여기서는 쓸 수 없어요. 쓸 수 있는 명령어를 보려면 ‘도움말’을 입력하세요.
entry-off-board = 판을 벗어났어요. { $reason }.
column-keys = ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅ
point-form = 좌표는 H8처럼 알파벳과 숫자로 써요
point-column = 열은 A부터 { $text }까지예요
point-row = 행은 1부터 { $number }까지예요
key-list = 단축키와 명령어
key-with-shift = Shift+{ $key }
key-help = { $meaning }: { $key } 키 또는 ‘{ $word }’ 입력.

word-last = 마지막
meaning-last = 마지막 수 다시 듣기
word-jump = 이동
meaning-jump = 마지막 수로 이동
word-next-black = 다음 흑
meaning-next-black = 다음 흑돌로 이동
word-next-white = 다음 백
meaning-next-white = 다음 백돌로 이동
word-black = 흑
meaning-black = 흑돌 위치 모두 듣기
word-white = 백
meaning-white = 백돌 위치 모두 듣기
word-lines = 줄
meaning-lines = 커서를 지나는 줄 듣기
word-threats = 위협
meaning-threats = 위협 요약 듣기
word-hint = 힌트
meaning-hint = 힌트
word-undo = 무르기
meaning-undo = 무르기
word-redo = 되살리기
meaning-redo = 되살리기
word-previous = 이전
meaning-previous = 이전 수 보기
word-next = 다음
meaning-next = 다음 수 보기
word-help = 도움말
meaning-help = 단축키 목록
word-best = 추천
meaning-best = 추천 수 듣기
word-deeper = 깊이
meaning-deeper = 더 오래 생각하기
word-pass = 패스
meaning-pass = 패스하면 상대가 둘 자리 듣기
word-why = 왜
meaning-why = 커서 자리는 왜 안 되는지 묻기
word-other = 다른 수
meaning-other = 이 수 대신 둬 본 다음 후보 보기
word-other-back = 이전 다른 수
meaning-other-back = 이 수 대신 둬 본 이전 후보 보기
word-game = 대국
meaning-game = 본 수순으로 돌아가기
word-make-main = 지정
meaning-make-main = 이 변화도를 본 수순으로 지정
word-delete = 삭제
meaning-delete = 이 수순 삭제
word-set-up = 배치
meaning-set-up = 돌 배치하기
word-black-stones = 흑 놓기
meaning-black-stones = 흑돌 놓기
word-white-stones = 백 놓기
meaning-white-stones = 백돌 놓기
word-erase = 지우기
meaning-erase = 돌 지우기
word-side = 차례
meaning-side = 둘 차례 바꾸기
word-clear = 비우기
meaning-clear = 판 비우기
word-take-black = 흑 잡기
word-take-white = 백 잡기
word-add-two = 두 개 더
word-offer-ten = 열 개 제시
word-annotate = 해설 쓰기
word-done = 완료
meaning-done = 배치 끝내기

no-stones = { colour }이 없어요.
stones = { colour } { $count }개: { $points }.
lines-through = { $point } 자리를 지나는 줄.
reading = { $direction ->
    [row] { $number }행
    [column] { $letter }열
    [falling] 내려가는 대각선
   *[rising] 올라가는 대각선
}: { $groups }
reading-empty = 비어 있음
reading-stone = { colour } 한 개, { $point }
reading-stones = { colour } { $count ->
    [2] 두
    [3] 세
    [4] 네
    [5] 다섯
    [6] 여섯
    [7] 일곱
    [8] 여덟
    [9] 아홉
    [10] 열
    [11] 열한
    [12] 열두
    [13] 열세
    [14] 열네
    [15] 열다섯
   *[other] { $count }
} 개, { $first }부터 { $last }까지
reading-gaps = { $points }에 빈틈
reading-closed = 양쪽 닫힘
reading-open-at = { $point } 쪽만 열림
reading-open = 양쪽 열림
no-threats = 4도 열린 3도 없어요.
threat-name = { threat }
threat-from-to = { side }의 { threat }, { $first }부터 { $last }까지: { $points }에 두면 { threatened }
threat-anywhere = { side }의 { threat }: { $points }에 두면 { threatened }
threat = { $threat ->
    [open-four] 열린 4
    [four] 4
    [broken-three] 띈 3
   *[open-three] 열린 3
}
threatened = { $threat ->
    [broken-three] 열린 4
    [open-three] 열린 4
   *[other] 5목
}


## Settings

settings = 설정
colour-choice = 내 돌
colour-about = 흑이 먼저 둬요
confirm-moves = 착수 확인
move-numbers = 수 번호
show-threats = 위협 표시
sound = 소리
x-and-o = 모눈종이에 X와 O
x-and-o-names = 백업=백업,흑백=흑백,흑돌=X 말,백돌=O 말,흑=X 쪽,백=O 쪽,색을=편을,색 고르기=편 고르기
erase-everything = 모두 지우기
erase-about = 설정과 진도는 이 브라우저에 남아요. 이것들과 모든 대국을 지워요.
erased-everything = 대국, 설정, 진도를 지웠어요. 페이지를 닫거나 새로고침하기 전까지는 되돌릴 수 있어요.
undo-change = 되돌리기
undo-erasing = 지우기 취소
erasing-undone = 모두 되돌려 놓았어요.


## Analyse. $side is the one whose move is weighed.

analysing = 분석. { $status }.
analyse-empty = 흑백 어느 쪽이든 둬 보거나 돌을 배치해 보세요.
best-moves = 추천 수
ten-moves = 10개
explorer = 내 대국에서 둔 수
explorer-none = 이 장면에서 이어지는 대국이 없어요.
explorer-row = { $point }: { $count }판, 흑 { $black-wins }승, 백 { $white-wins }승, { $draws }무
opening-is = 주형: { $name }.
openings = 렌주 주형
openings-about = 렌주의 첫 세 수에는 26가지 주형이 있어요. 색을 고르면 컴퓨터와 둘 수 있어요.
threats-of = { opponent }이 패스한다면
engine = 엔진
engine-thinking = 생각 중…
engine-depth = { $is-deepening ->
    [yes] 깊이 { $number }, 생각 중…
   *[no] 깊이 { $number }
}
engine-is-off = 엔진이 꺼져 있어요.
engine-hidden = 코치의 설명을 보는 동안은 숨겨요.
engine-settled = 더 생각해도 결과는 같아요.
show-best-moves = 추천 수 보기
go-deeper = 더 깊이
going-deeper = 더 오래 생각해 볼게요.
show-threat = 위협 보기
why-not = 여기는 왜 안 돼요?
why-not-choose = 자리를 고르면 코치가 그 수를 살펴봐요.
why-not-thinking = 코치가 그 수를 살펴보고 있어요.
prospect-wins = { at-most }{ $count }수 필승
prospect-loses = { at-most }{ $count }수 필패
prospect-chance = { $number }%
candidate = { $point } ({ $prospect })
candidate-line = 이어서 { $list }
best-for = { side }의 추천 수: { $list }.
threat-wins = 내버려두면 { side }이 { $point }부터 시작해 { at-most }{ moves } 만에 이겨요.
threat-none = 내버려두면 { side }은 { $candidate }에 둘 거예요.

side-line = 변화도
in-a-line = 변화도. { $step }
also-tried = 여기서 둬 본 다른 수: { $points }.
no-alternative = 여기서 둬 본 다른 수는 없어요.
hidden-lines = +{ $number }
comment-said = 해설: { $text }
marks-said = 표시: { $list }.
band-stones = { side } { $points }
player-name = { side }: { $name }
record-result = 기보의 결과: { $status }.
record-disagrees = 기보의 결과는 달라요: { $status }.
past-the-result = 기보는 이 수 전에 끝났어요: { $status }. 수를 무르면 돌아가요.
more-in-analyse = 이 대국의 변화도와 해설은 ‘분석’에서 볼 수 있어요.
main-line = 본 수순
back-on-main-line = 본 수순으로 돌아왔어요.
not-in-a-line = 여기가 본 수순이에요.
make-main = 본 수순 지정
made-main = { $only-goes-on ->
    [yes] 이제 이것이 본 수순이에요.
   *[no] 이제 이것이 본 수순이에요. 원래 수순은 변화도가 됐어요.
}
now-two-players = 이제 둘이 두는 대국이에요.
delete-line = 수순 삭제
line-deleted = 수순을 삭제했어요. ‘무르기’로 되돌릴 수 있어요.
change-undone = 되돌렸어요.
tree-full = 한 대국에는 변화도를 합쳐 { $number }수까지만 담을 수 있어요. 더 두려면 수순 하나를 삭제하세요.

set-up = 돌 배치하기
set-up-heading = 배치
set-up-cancel = 취소
set-up-done = 완료
set-up-begun = 돌 배치를 시작해요.
set-up-typing = ‘입력해서 두기’에서 ‘흑 h8’, ‘백 h8’, ‘지우기 h8’도 돼요.
finish-set-up-first = 먼저 ‘완료’를 누르세요.
set-up-refused = 승부가 나 버려서 놓을 수 없어요. { $points }에 { side }의 5목이 생겨요.
tool-choice = 배치 도구
tool-erase = 지우기
tool-places = { colour }을 놓을 자리를 고르세요.
tool-erases = 지울 돌을 고르세요.
stone-count = 흑돌 { $black-stones }개, 백돌 { $white-stones }개예요.
erased = 이제 { $point }에는 돌이 없어요.
change-side = 차례 바꾸기
clear-board = 판 비우기


## The review

review = 복기
reviewing = 복기 중
review-progress = 대국을 복기하는 중
review-begun = 대국을 복기하고 있어요.
review-ready = 복기가 준비됐어요.
nothing-to-review = 몇 수 두고 나면 코치가 승부처를 알려 줄 거예요.
findings = 승부처
no-findings = 이 대국에는 눈에 띄는 수가 없어요.
previous-mistake = 이전 실수
next-mistake = 다음 실수
no-other-mistake = 그쪽에는 실수가 더 없어요.
finding-title = { $number }수째 · { $severity ->
    [slip] 아쉬운 수
   *[mistake] 실수
    [losing] 패착
}
good-move-title = { $number }수째 · 좋은 수
swing = 승률 { $before }%에서 { $after }%로
finding-said = { $number }수째, { side }의 { $severity ->
    [slip] 아쉬운 수
   *[mistake] 실수
    [losing] 패착
}: { $swing }.
finding-place = { side } · { $number }/{ $total }
finding-so-far = { side } · 복기 중…
more-actions = 다른 기능
show-line = 수순 보기
before-the-line = 수순이 시작되기 전의 장면이에요.
caption = { $deed ->
    [open-four] 열린 4: 막을 수 없어요.
    [double-four] 사사: 하나만 막을 수 있어요.
    [four-three] 사삼: 하나만 막을 수 있어요.
    [double-three] 삼삼: 하나만 막을 수 있어요.
    [four] 4예요. { opponent }은 막아야 해요.
    [three] 3이에요. { opponent }은 막아야 해요.
    [trap] 4인데, 막을 자리가 금수예요.
   *[block] 막았어요.
    [preparation] 다음 공격을 준비하는 수예요.
    [defence] 방어를 시도해요.
}
try-another-defence = 자리를 골라 다른 방어도 해 보세요.
line-from = { $number }수째부터의 수순
chart = 형세 그래프
chart-value = { $number }수째: { $standing }
standing = { $outlook ->
    [black-wins] 흑의 필승이에요.
    [white-wins] 백의 필승이에요.
    [draw] 무승부예요.
    [black-better] 흑이 유리해 보여요.
    [white-better] 백이 유리해 보여요.
   *[even] 팽팽해 보여요.
}
how-sure = 코치 말은 얼마나 확실한가요?
how-sure-answer = “필승”과 “필패”는 막는 방법을 모두 따져 본 결과예요. “버텨요”는 연속 3·4를 { moves }까지, 그리고 그 너머까지 찾아봐도 상대가 이기는 길이 없었다는 뜻이에요. “보여요”는 코치의 의견일 뿐이에요.
back-to-game = 대국으로 돌아가기
back-in-game = 대국으로 돌아왔어요. { $status }.
back-to-review = 복기로 돌아가기
back-in-review = 복기로 돌아왔어요.
go-back-to-play = 수를 두려면 대국으로 돌아가세요.
go-back-first = 먼저 대국으로 돌아가세요.
summary-led-throughout = 처음부터 끝까지 { side }이 유리해 보였어요.
summary-led = { $count ->
    [0] { $number }수째에 { side }이 앞서 끝까지 지켰어요.
    [1] { $number }수째에 { side }이 역전했어요.
   *[other] 형세가 { $count }번 뒤집혔고, { $number }수째부터는 { side }이 앞섰어요.
}
summary-open = { $count ->
    [0] 어느 쪽도 우세를 이어 가지 못했어요.
   *[other] 형세가 뒤집혔고, 어느 쪽도 우세를 지키지 못했어요.
}

summary-five = { side }이 { $number }수째에 5목을 만들었어요.
summary-foul = 흑이 { $number }수째에 { foul } 금수를 둬서 백이 이겼어요.
summary-only-fouls = 흑에게 금수만 남아 무승부예요.
summary-draw = 판이 다 차서 무승부예요.
summary-no-moves = 아직 둔 수가 없어요.
summary-unfinished = 대국은 5목 없이 { $number }수째에서 멈췄어요.
summary-good = { $number }수째 { side }의 { $point }: { shape } { $builds ->
    [yes] 만든
   *[no] 막은
} 좋은 수였어요.


## Lessons. Their own text is in lessons/.

lessons = 강좌
learn-opened = 학습. 다음: { $name }. { $why }
up-next-lesson = 다음 · { $number }강
up-next = 다음
advice-game = { $name } 단계와 대국
advice-resume = 두던 대국
why-last-game = 지난 대국에 나왔어요.
why-games = 최근 대국 { $total }판 중 { $number }판에 나왔어요.
why-puzzles = 이 주제의 퍼즐을 { $number }개 틀렸어요.
why-due = 내 대국에서 다시 풀어 볼 장면이 { $count }개 있어요.
why-under-way = 중간까지 했어요.
why-next = 다음 차례예요.
why-placed = 답을 보니 이 단계가 맞아 보여요. 이기면 다음 단계로 갈 수 있어요.
why-studied = 연습한 것을 써 보세요.
why-all-done = 강좌를 모두 마쳤어요. 무엇을 연습할지는 대국이 알려 줄 거예요.
ladder = 컴퓨터 단계
ladder-beaten = { $name } 통과: { $total }단계 중 { $number }단계예요.
ladder-none = 이미 둘 줄 아세요? 다섯 장면으로 맞는 상대를 찾아요.
placement = 내 단계 찾기
series-place = { $total }개 중 { $number }번 장면
practice-heading = 연습
trend = 한 판당 실수
trend-level = 전과 같이 약 { $number }번이에요.
trend-changed = 지금은 약 { $after }번, 전에는 약 { $before }번이었어요.
trend-games = 최근 { $number }판
trend-counts = 오래된 대국부터: { $list }.
start-lesson = 강좌 시작
lessons-done = { $total }개 중 { $number }개 완료
back-to-learn = 학습으로 돌아가기
lessons-failed = 강좌를 불러오지 못했어요. 연결을 확인하고 다시 해 보세요.
lesson-title = { $topic ->
   *[five] 5목 만들기
    [block-four] 4 막기
    [open-three] 열린 3
    [broken-three] 띈 3
    [which-end] 어느 쪽을 막을까
    [double-three] 삼삼
    [four-three] 사삼
    [fours] 연속 4
    [threats] 연속 3·4
    [counter-four] 반격 4
    [quiet-moves] 준비하는 수
    [first-moves] 처음 몇 수
    [crossings] 두 줄이 만나는 곳
    [initiative] 선수 지키기
    [block-and-build] 막으면서 만들기
    [early-defence] 미리 막기
    [playing-white] 백으로 두기
    [fouls] 렌주룰의 금수
    [foul-traps] 흑을 금수로 몰기
    [caro] 카로: 막힌 5목
}
lesson-suggested = 강좌: { $name }
lesson-heading = { $number }강
lesson-status = { $name }, { $total }개 중 { $number }번
lesson-done = 완료
lesson-right = { $is-advice ->
    [yes] 좋은 선택
   *[no] 잘했어요
}
lesson-wrong = { $is-advice ->
    [yes] 다른 곳은요?
   *[no] 아쉬워요
}
lesson-good = 좋아요.
go-on-to-win = { opponent }이 { $reply }에 뒀어요. 이제 { at-most }{ moves } 만에 이기세요.
previous-part = 이전 장면
next-part = 다음 장면
practise = 퍼즐로 연습
back-to-puzzle = 퍼즐로 돌아가기
back-from-lesson = 강좌에서 돌아왔어요. { $status }.
mistakes = 내 실수
mistakes-start = 다시 풀기
mistakes-due = 다시 풀 장면 { $number }개
mistakes-none-today = 오늘은 끝
mistakes-after-a-game = 대국에서 모여요
mistakes-see-all = 모두 보기
mistakes-waiting = 남은 장면: { $number }개
mistakes-not-kept = 새로고침하면 사라져요
mistakes-about = 하루에 다섯 개쯤 나와요. 네 번 연속으로 한 번에 풀 때까지 점점 뜸하게 다시 나와요.
mistakes-none = 지금은 없어요. 대국을 끝까지 두거나, 가져온 기보를 열고 내가 둔 쪽을 고르세요.
mistakes-kept-with-games = 이 연습 문제는 대국을 보관할 때만 남아요.
mistake-title = 내 대국, { $number }번째 수
mistake-against = 상대: { $name }, { $number }번째 수
mistake-played = 대국에서는 { $point }에 두었어요.
mistake-played-against = { $name } 상대로 { $point }에 두었어요.
mistake-played-turned = 방향을 바꾼 내 대국이에요. 내가 둔 곳은 여기서 { $point } 자리예요.
mistake-in-the-game = 대국에서는:
mistake-when = { $count ->
    [0] 지금 풀 수 있어요.
    [1] 내일 다시 나와요.
   *[other] { $count }일 뒤에 다시 나와요.
}
mistake-learned = 이 장면은 다 익혔어요.
mistake-dismiss = 그만 보기
mistake-dismissed = 이제 나오지 않아요.
mistake-is-back = 목록에 다시 넣었어요.
whose-side = 한쪽이 내 돌이었나요? 그쪽의 실수가 학습에 들어가요.
side-claimed = 내 쪽: { side }. 실수가 있으면 학습의 내 실수에 들어가요.


## Puzzles and Try again

puzzles = 퍼즐
loading = 불러오는 중
puzzles-failed = 퍼즐을 불러오지 못했어요. 연결을 확인하고 다시 해 보세요.
puzzles-damaged = 퍼즐 파일의 { $number }번째 줄이 손상됐어요.
kind-defence = 방어 찾기
kind-quiet = 준비하는 수로 이기기
puzzle-heading = 퍼즐 { $number }
puzzle-heading-under = { $name } { $number }
puzzle-title = 퍼즐 { $total }개 중 { $number }번{ $daily ->
    [easy] , 오늘의 쉬운 퍼즐
    [hard] , 오늘의 어려운 퍼즐
   *[no] { "" }
}{ $solved ->
    [yes] , 풀었음
   *[no] { "" }
}
todays-puzzle = 오늘의 퍼즐
puzzles-solved = 푼 퍼즐: { $number }개
previous-puzzle = 이전 퍼즐
next-puzzle = 다음 퍼즐
no-previous-puzzle = 이전 퍼즐이 없어요.
easy-of-the-day = 오늘의 쉬운 퍼즐
hard-of-the-day = 오늘의 어려운 퍼즐
share-puzzle = 이 퍼즐 공유
puzzle-unknown = 링크의 퍼즐이 없어서 다른 퍼즐을 열었어요.
puzzle-copied = 정답을 봤으니 푼 것으로 치지 않아요.
puzzles-rise = 다음 퍼즐은 더 어려워요.
kind-mixed = 섞어서
puzzle-difficulty = 난이도
puzzle-kind = 종류
puzzle-kind-option = { $name } ({ $total }개 중 { $number })
try-again = 다시 도전
try-move-again = { $number }수째 다시 도전
go-on = 계속
show-solution = 정답 보기
side-to-win = { side } 차례, 이기세요
side-to-defend = { side } 차례, 막으세요
checking = 둔 수 확인 중
solved = 풀었어요
not-proven = 증명 안 됨
not-that-move = 아쉬워요
solution = 정답
wait-for-ruling = 잠깐만요, 둔 수를 확인하고 있어요.
retry-first = 이 장면을 다시 두려면 ‘다시 도전’이나 ‘무르기’를 누르세요.
attempt-taken-back = 수를 물렀어요. { $status }.
nothing-to-step = 여기에는 넘겨 볼 수순이 없어요.
refutation-moves = 수순: { $line }
solution-moves = 정답: { $line }
solution-wins = { $point }에 두면 { with }이겨요.
solution-holds = { $point }에 두면 버텨요.
solution-is-better = { $point }에 두는 편이 좋아요.

task-win = { $count ->
    [1] { side } 차례. 5목을 만드세요.
   *[other] { side } 차례. { by } { at-most }{ moves } 만에 이기세요.
}
task-hold = { side } 차례. { opponent }의 필승을 모두 막는 수를 찾으세요.
task-match = { side } 차례. 더 좋은 수를 찾으세요.
goal-win = { $count ->
    [1] 5목을 만드세요.
   *[other] { by } { at-most }{ moves } 만에 이기세요.
}
goal-hold = { opponent }의 필승을 모두 막는 수를 찾으세요.
goal-match = 더 좋은 수를 찾으세요.
by = { $attack ->
    [fours] [연속 4](fours)로
    [any] 필승 수순으로
   *[threats] [연속 3·4](threats)로
}

ruling-illegal = 둘 수 없어요. { $reason }.
ruling-five = { $attempt }에 두어 [5목을 만들](five)었어요.
ruling-foul = { $attempt } 자리는 { foul } [금수](fouls)예요. 흑은 [금수](fouls)를 피해야 해요.
ruling-forbidden-block = { $attempt }에 두면 [금수 유도](fouls)로 이겨요. 흑이 막을 { $block } 자리가 { foul } [금수](fouls)예요.
ruling-draws = { $attempt }에 두면 비길 뿐이에요.
ruling-wins = { $slower ->
    [yes] { $attempt }도 필승이지만 더 빠른 길이 있었어요.
   *[no] { $attempt }, 필승이에요.
}
ruling-triumphs = { $attempt }에 두면 { at-most }{ moves } 필승이에요.
ruling-as-good = { $attempt }, 어느 수 못지않게 좋아 보여요.
ruling-loses = { $attempt }에 두면 필패예요. { opponent }이 { at-most }{ moves } 만에 이겨요.
ruling-misses-win = { $attempt }: { at-most }{ moves } 필승을 놓쳤어요.
ruling-looks-worse = { $attempt }: { $looks-lost ->
    [yes] 지는 수로
   *[no] 약해
} 보여요.
ruling-answered = { opponent }이 { $reply }에 둬요.
ruling-idle = { $attempt }: 아무 역할도 못 해요.
ruling-idle-loses = { $attempt }: 아무 역할도 못 하고 필패예요.
ruling-all-lose = 어디에 둬도 져요.
ruling-escapes = { $attempt } 자리는 아니에요. { opponent }이 { $reply }에 둔 뒤로는 필승을 못 찾았어요.
ruling-gains-time = { $attempt }에 두면 [4가 되고](block-four), { opponent }이 { $reply }에 막아요. 시간만 벌었으니 이제 방어를 찾으세요.
ruling-holds = { $attempt }에 두면 버텨요. { opponent }의 필승은 찾지 못했어요.
ruling-resists = { $attempt }에 두면 더 버틸 뿐, 여전히 진 대국으로 보여요.
ruling-looks-won = { $attempt }도 이기는 수로 보이지만 증명하지는 못했어요.
ruling-win-unproven = 증명 안 됨: { $attempt }에 두면 이기는지 알아내기 전에 탐색이 끝났어요.
ruling-hold-unproven = 증명 안 됨: { $attempt }에 두면 버티는지 알아내기 전에 탐색이 끝났어요.
cause-makes = { crossing }{ shape } 만들어요.
cause-takes = { opponent }이 { shape } 만들 자리를 차지해요.
cause-unblocked = { opponent }의 { $threat ->
    [broken-three] [띈 3](broken-three)을
    [open-three] [열린 3](open-three)을
   *[other] [4](block-four)를
} 막지 않았어요.
cause-wrong-block = [막는 쪽](which-end)이 틀려서 { opponent }이 { $point }에 { shape } 만들어요.
cause-leaves = { opponent }에게 { $point } 자리를 내줘서 { crossing }{ shape } 허용해요.
cause-initiative = 선수를 넘겨서 { opponent }이 먼저 { $point }에 { shape } 만들며 공격해요.
cause-chain = { opponent }이 { $first }부터 공격해 { $point }에 { shape } 만들어요.
cause-trap = [금수](fouls)에 걸려요. 백의 { $point } 4를 막을 { $block } 자리가 { foul }이거든요.
cause-spent = { $is-a-four ->
    [yes] 4를
   *[no] 3을
} 헛되이 썼어요. { opponent }이 { $point }에 { $builds ->
    [yes] 막으며 { shape } 만들어요
   *[no] 막아요
}.
cause-missed = { $point }에 두면 { crossing }{ shape } 만들 수 있었어요.
cause-missed-chain = { $first }부터 공격해 { $point }에 { shape } 만들 수 있었어요.
cause-apart = 모든 돌에서 떨어져 있어요. { $best } 자리는 { opponent }의 { $point }에 [붙어요](first-moves).
cause-lines = { $best } 자리와 비교해 보세요.
crossing = { $kind ->
    [two-open-twos] { "" }
   *[other] { $is-a-crossing ->
        [yes] 두 줄이 만나는 자리에서{ " " }
       *[no] { "" }
    }
}


annotate = 해설 쓰기
annotate-about = 지금 수에 해설을 쓰고, 판에 놓을 것을 고르세요.
back-to-analysis = 분석으로 돌아가기
comment = 해설
pen = 판에 놓을 것
pen-move = 돌
pen-label = 글자
pen-text = 글자(비우면 A부터 차례로)
sign-removed = 표시 지움
details = 대국자와 결과
details-event = 대회
details-date = 날짜
details-result = 결과
details-no-result = 판에 나온 대로
line-up = 수순 위로
line-down = 수순 아래로
line-moved = 수순을 옮겼어요.
line-not-moved = 그쪽에는 다른 변화도가 없어요.
edit-set-up = 처음 배치 고치기
set-up-changed = 배치를 고쳤어요. { $count ->
    [0] 수순은 모두 남아 있어요.
   *[other] 둘 수 없게 된 { $count }수를 뺐어요.
}
study = 연구나 문제 공유
study-link = 연구
study-about = 변화도, 해설, 표시를 모두 담고 지금 수에서 열려요.
study-too-long = 이 연구는 링크에 담기엔 너무 길어요. 파일로 보내세요.
problem = 문제
problem-about = 이 장면만 보내요. 받은 사람이 두면 코치가 판정해요.
problem-loading = 문제 준비 중…
embed = 삽입 코드 복사
embed-copied = 코드를 복사했어요. 사이트의 HTML에 붙여 넣으세요.
embed-not-copied = 복사하지 못했어요. 코드: { $text }
publish-failed = 지금은 만들 수 없어요. 연결을 확인하고 다시 해 보세요.
paper = 그림과 인쇄
diagram = 그림
diagram-numbers = 수순 번호
diagram-no-numbers = 없음
diagram-from = { $number }수부터
diagram-cropped = 돌 주변만
diagram-plain = 흑백
save-as = { $name } 저장
print-game = 기보 인쇄
print-worksheet = 문제지 인쇄({ $number })
worksheet = 문제지
worksheet-answers = 정답
worksheet-about = 문제지에는 퍼즐이나 분석 중인 장면을 넣을 수 있어요.
worksheet-toggle = { $is-on-it ->
    [yes] 문제지에서 빼기
   *[no] 문제지에 넣기
}
worksheet-added = 문제지 { $number }번으로 넣었어요.
worksheet-answer = 정답: { $points }.
worksheet-no-answer = 먼저 정답을 둔 뒤 여기로 돌아오세요. 이어지는 수순이 정답이 돼요.
worksheet-removed = 문제지에서 뺐어요.
worksheet-full = 문제지는 { $number }문제까지예요.
worksheet-clear = 문제지 비우기
worksheet-cleared = 문제지를 비웠어요.
