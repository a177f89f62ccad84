//! The lab's commands, run on a few tiny games.
#![cfg(feature = "lab")]

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn lab(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// What the command prints: its result, or its complaint.
fn run(folder: &Path, arguments: &str) -> Result<String, String> {
    let output = lab(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

#[test]
fn self_play_carries_on_as_if_it_had_not_stopped() {
    let folder = folder("selfplay");
    for (file, games, seed) in [
        ("whole", 6, 1),
        ("parts", 2, 1),
        ("parts", 6, 1),
        ("other", 6, 2),
    ] {
        run(
            &folder,
            &format!("selfplay {file} --games {games} --nodes 100 --seed {seed}"),
        )
        .unwrap();
    }
    let [whole, parts, other] =
        ["whole", "parts", "other"].map(|file| fs::read_to_string(folder.join(file)).unwrap());
    assert_eq!(whole.lines().count(), 6);
    assert_eq!(whole, parts);
    assert_ne!(whole, other);
}

#[test]
fn self_play_has_every_rule_and_the_large_board_and_each_game_has_a_branch() {
    let folder = folder("branches");
    run(&folder, "selfplay games --games 20 --nodes 100").unwrap();
    let games = fs::read_to_string(folder.join("games")).unwrap();
    let games = Vec::from_iter(games.lines());
    for board in ["standard:", "renju:", "caro:", "20:"] {
        assert!(games.iter().any(|it| it.starts_with(board)), "{board}");
    }
    for [game, branch] in games.as_chunks().0 {
        // The branch's own moves begin with the hasty one, which has no label.
        let shared = branch.split(' ').take_while(|it| !it.contains('='));
        let shared = Vec::from_iter(shared);
        let moves = game.split(' ').map(|it| it.split('=').next().unwrap());
        let same = moves.zip(&shared).take_while(|(a, b)| a == *b).count();
        assert!(same >= 2 && same + 4 >= shared.len(), "{game}\n{branch}");
    }
}

#[test]
fn the_loop_carries_on_as_if_it_had_not_stopped_with_any_number_of_threads() {
    let folder = folder("improve");
    let improve = |name: &str, rounds: u8, threads: &str| {
        let effort = "--games 20 --nodes 100 --epochs 3 --gate-pairs 4 --gate-nodes 100";
        let mut command = lab(
            &folder,
            &format!("improve {name} --rounds {rounds} {effort}"),
        );
        let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
        String::from_utf8(output.stdout).unwrap().replace(name, "")
    };
    let whole = improve("whole", 2, "1");
    assert_eq!(whole.matches(" won, ").count(), 2, "{whole}");
    improve("parts", 1, "3");
    // It stopped partway through the second round's games.
    let games = fs::read_to_string(folder.join("whole/round-002.txt")).unwrap();
    let some: String = games.split_inclusive('\n').take(6).collect();
    fs::write(folder.join("parts/round-002.txt"), some).unwrap();
    assert_eq!(improve("parts", 2, "3"), whole);
    let read = |name: &str, file: &str| fs::read(folder.join(name).join(file)).unwrap();
    for file in ["round-002.txt", "round-002.bin"] {
        assert!(read("whole", file) == read("parts", file), "{file}");
    }
    assert!(read("whole", "round-002.bin") != read("whole", "round-000.bin"));
}

#[test]
fn weights_that_passed_are_played_with_unless_others_have_been_shipped() {
    let folder = folder("passed");
    let effort = "--games 20 --nodes 100";
    let improve = |rounds: u8| {
        let gate = "--gate-pairs 1 --gate-nodes 100";
        run(
            &folder,
            &format!("improve . --rounds {rounds} {effort} {gate}"),
        )
    };
    improve(1).unwrap();
    fs::write(folder.join("round-001.verdict"), "passed\n").unwrap();
    improve(2).unwrap();
    let games = |name| fs::read_to_string(folder.join(name)).unwrap();
    for (name, is_same) in [("round-000", false), ("round-001", true)] {
        let selfplay = format!("selfplay {name} {effort} --seed 2 --weights {name}.bin");
        run(&folder, &selfplay).unwrap();
        assert_eq!(games("round-002.txt") == games(name), is_same, "{name}");
    }
    fs::copy(folder.join("round-001.bin"), folder.join("round-000.bin")).unwrap();
    assert!(improve(3).unwrap_err().contains("use a new folder"));
}

#[test]
fn weights_that_fail_the_gate_are_not_played_with() {
    let folder = folder("gate");
    let effort = "--games 20 --nodes 100";
    let ruinous = "--rate 5 --epochs 8 --gate-pairs 20 --gate-nodes 100";
    let verdicts = run(&folder, &format!("improve . --rounds 2 {effort} {ruinous}")).unwrap();
    assert!(verdicts.contains("round-001.bin failed"), "{verdicts}");
    run(&folder, &format!("selfplay built-in {effort} --seed 2")).unwrap();
    let games = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(games("round-002.txt"), games("built-in"));
}

#[test]
fn a_round_that_keeps_to_one_rule_changes_no_other_rules_play() {
    let folder = folder("only");
    let effort = "--games 20 --nodes 100";
    let gate = "--gate-pairs 1 --gate-nodes 100";
    let improve = format!("improve . --rounds 1 --only renju {effort} {gate}");
    run(&folder, &improve).unwrap();
    let games = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let played = games("round-001.txt");
    assert!(played.lines().all(|game| game.starts_with("renju:")));
    for rule in ["freestyle", "standard", "caro", "renju"] {
        let [before, after] = ["round-000", "round-001"].map(|weights| {
            let name = format!("{rule}-{weights}");
            let options = format!("{effort} --only {rule} --weights {weights}.bin");
            run(&folder, &format!("selfplay {name} {options}")).unwrap();
            games(&name)
        });
        assert_eq!(before == after, rule != "renju", "{rule}");
    }
}

#[test]
fn training_survives_an_interruption_and_beats_a_blank_network() {
    let folder = folder("train");
    run(&folder, "selfplay games --games 300 --nodes 100").unwrap();
    let train = |out: &str| format!("train games --epochs 12 --rate 0.02 --out {out}");
    run(&folder, &train("whole.bin")).unwrap();

    let mut child = lab(&folder, &train("parts.bin"))
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(progress.any(|line| line.unwrap().starts_with("epoch 2")));
    child.kill().unwrap();
    child.wait().unwrap();
    let resumed = lab(&folder, &train("parts.bin")).output().unwrap();
    assert!(!String::from_utf8_lossy(&resumed.stderr).contains("epoch 1:"));
    let [whole, parts] =
        ["whole.bin", "parts.bin"].map(|file| fs::read(folder.join(file)).unwrap());
    assert!(whole == parts);

    fs::write(folder.join("blank.bin"), vec![0; whole.len()]).unwrap();
    let openings = run(&folder, "openings --count 10 --nodes 200").unwrap();
    fs::write(folder.join("openings"), openings).unwrap();
    let result = run(
        &folder,
        "duel whole.bin blank.bin --openings openings --nodes 100",
    )
    .unwrap();
    let wins: u32 = result.split(' ').nth(3).unwrap().parse().unwrap();
    assert!(wins >= 15, "{result}");
}

#[test]
fn a_sequential_test_rejects_a_crippled_search_and_its_games_can_be_trained_on() {
    let folder = folder("sprt");
    let openings = run(&folder, "openings --count 200 --nodes 200").unwrap();
    fs::write(folder.join("openings"), openings).unwrap();
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/network.bin");
    fs::copy(weights, folder.join("net")).unwrap();
    let duel = "duel net net --openings openings --nodes 200 --sprt 100 --record games";
    let crippled = "pruning_slack=2000,rating_reduction=0,order_reduction=0";
    let output = lab(&folder, &format!("{duel} --first-set {crippled}")).output();
    assert!(String::from_utf8_lossy(&output.unwrap().stderr).contains("The test failed"));
    let games = fs::read_to_string(folder.join("games")).unwrap();
    assert!((80..400).contains(&games.lines().count()));
    run(&folder, "train games --epochs 1 --out next").unwrap();
}

#[test]
fn tuning_moves_the_tunables_and_prints_what_it_can_read() {
    let folder = folder("tune");
    let tune = |more: &str| run(&folder, &format!("tune --nodes 100 --rate 1 {more}")).unwrap();
    let (start, tuned) = (tune("--pairs 0"), tune("--pairs 10"));
    assert_ne!(start, tuned);
    assert_eq!(tune(&format!("--pairs 0 --set {}", tuned.trim())), tuned);
}

#[test]
fn a_won_game_played_from_memory_seldom_beats_club() {
    let result = run(&folder("replay"), "replay 6 --games 1 --tries 100").unwrap();
    let wins: u32 = result.split(' ').next().unwrap().parse().unwrap();
    assert!(
        wins <= 2 && result.contains("of 100 replays beat Club"),
        "{result}"
    );
}

#[test]
fn bad_files_are_named() {
    let folder = folder("faults");
    fs::write(folder.join("bad"), "H8 I9\nH8 H8\n").unwrap();
    fs::write(folder.join("good"), "H8 I9\n").unwrap();
    fs::write(folder.join("rule"), "renju:20: H8 I9\n").unwrap();
    fs::write(folder.join("label"), "H8 I9 G7=5/H8 J6=-32768\n").unwrap();
    for (arguments, cause) in [
        ("train label --out x", "H8 is taken"),
        ("train rule --out x", "no such rule or size"),
        ("train bad --out x", "bad, line 2"),
        ("train good --out x", "too few games"),
        ("train good --out x --rate nan", "rate must be above 0"),
        ("train good --out x --rate inf", "and finite"),
        ("train good --out good", "only weights are overwritten"),
        ("improve x --rounds 1 --rate 0", "rate must be above 0"),
        ("train good --out x --hindsight 50", "runs from 0 to 1"),
        ("train good --out x --only renju", "--from"),
        ("train absent --out x", "cannot read absent"),
        ("tune --set luck=1", "no tunable is named luck"),
        ("tune --set futility=-2001", "futility runs from -2000"),
        ("duel 1 2 --openings bad", "line 2"),
        ("duel 1 bad --openings good", "bad is not a weights file"),
    ] {
        let complaint = run(&folder, arguments).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn problems_are_counted_and_a_flawed_one_is_refuted() {
    let folder = folder("problems");
    let file = "f8a1g8o1h6a15h7o15 fork\nsetup:a1-f8g8h8i8-b lost\nh8h8 typo\n";
    fs::write(folder.join("problems.txt"), file).unwrap();
    let said = run(&folder, "problems problems.txt --nodes 20000").unwrap();
    assert!(
        said.contains("lost: refuted") && said.contains("typo: not a position"),
        "{said}"
    );
    assert!(said.contains("1 of 3 proven"), "{said}");
}
