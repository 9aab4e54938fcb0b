//! Seeded sequences of lines and matches, against a model of the rules.

use super::*;

#[derive(Clone, Debug)]
enum Step {
    Invite {
        size: usize,
    },
    Move(Index),
    Undo,
    Rematch,
    Relaunch,
    StartRung,
    OpenSave(Index),
    /// Runs any line that anyone has sent so far, to whomever it was sent.
    RunOldLine {
        line: Index,
        answer: LineAnswer,
    },
    RunLatestLine,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        1 => (5..9usize).prop_map(|size| Step::Invite { size }),
        8 => any::<Index>().prop_map(Step::Move),
        1 => Just(Step::Undo),
        2 => Just(Step::Rematch),
        1 => Just(Step::Relaunch),
        1 => Just(Step::StartRung),
        1 => any::<Index>().prop_map(Step::OpenSave),
        3 => (any::<Index>(), prop::sample::select(&[LineAnswer::Keep, LineAnswer::Theirs, LineAnswer::Mine]))
            .prop_map(|(line, answer)| Step::RunOldLine { line, answer }),
        6 => Just(Step::RunLatestLine),
    ]
}

/// What running `line` has to do to the `games`, worked out from the rules alone. It says whether the
/// player is asked, and would give the `answer`.
fn expect_line(games: &mut BTreeMap<Tag, Game>, line: &SentGame, answer: LineAnswer) -> bool {
    let SentGame { tag, game } = line;
    let as_sent_by = |side: Side| {
        [side, side.other()]
            .map(|first| game.with_first(first))
            .into_iter()
            .find(|it| it.turn() != side)
            .unwrap()
    };
    let (is_asked, new) = match games.get(tag) {
        None if game.board().is_over() => (false, None),
        None if game.moves().len() <= 1 => {
            // Two friends take turns to start, so the game before settles the sides.
            let before = tag
                .of_game_before()
                .and_then(|it| games.get(&it))
                .filter(|it| it.board().is_over());
            let by_turns = before.map(|it| game.with_first(it.first_mover().other()));
            (false, by_turns.or(Some(as_sent_by(Side::Opponent))))
        }
        Some(own) if own.board().is_over() || own.starts_with(game) => (false, None),
        Some(own)
            if own.turn() == Side::Opponent
                && game.moves().split_last().is_some_and(|(_, before)| before == own.moves()) =>
        {
            (false, Some(game.with_first(own.first_mover())))
        }
        _ if answer == LineAnswer::Keep => (true, None),
        _ if answer == LineAnswer::Mine => (true, Some(as_sent_by(Side::Player))),
        _ => (true, Some(as_sent_by(Side::Opponent))),
    };
    games.extend(new.map(|game| (*tag, game)));
    is_asked
}

/// Takes `step` in `home`, and makes the change that it may cause in the `games`.
fn take(step: &Step, home: &mut Home, games: &mut BTreeMap<Tag, Game>, post: &[SentGame]) {
    let profile = &mut home.profile;
    let game = profile.session().game().clone();
    let tag = profile.session().tag();
    let is_waiting = game.turn() == Side::Opponent && !game.board().is_over();
    let mut run = |line: &SentGame, answer| {
        let outcome = receive(profile, &format!("> play {} {} <3", line.tag, line.game.code()));
        assert_eq!(matches!(outcome, LineOutcome::Asks(_)), expect_line(games, line, answer));
        profile.answer_line_question(answer).transpose().unwrap();
    };
    match (step, tag) {
        (Step::RunOldLine { line, answer }, _) if !post.is_empty() => run(line.get(post), *answer),
        (Step::RunLatestLine, _) if !post.is_empty() => {
            run(&post[post.len() - 1], LineAnswer::Theirs);
        }
        (Step::Invite { size }, _) => {
            profile.invite(BoardSize::new(*size).unwrap(), None).unwrap();
            let session = profile.session();
            assert!(session.board().is_empty() && session.game().turn() == Side::Player);
            games.insert(session.tag().unwrap(), session.game().clone());
        }
        (Step::Move(cell), Some(tag)) if !game.board().is_over() => {
            let cell = *cell.get(&game.board().empty_cells());
            if is_waiting {
                assert_eq!(profile.play_move(cell), Err(TurnError::WaitingForFriend));
            } else {
                profile.play_move(cell).unwrap();
                games.insert(tag, game.play(cell).unwrap());
            }
        }
        (Step::Undo, Some(tag)) => {
            let is_allowed = is_waiting && !game.moves().is_empty();
            assert_eq!(profile.request_help(HelpKind::Undo).is_ok(), is_allowed);
            if is_allowed {
                games.insert(tag, game.after_moves(game.moves().len() - 1));
            }
        }
        (Step::Rematch, Some(mut tag)) if game.board().is_over() => {
            profile.open_rematch(&profile.session().record()).unwrap();
            let mut last = game;
            while let Some(over) = games.get(&tag).filter(|game| game.board().is_over()) {
                last = over.clone();
                tag = tag.of_rematch().unwrap();
            }
            games.entry(tag).or_insert(Game::new(last.start(), last.first_mover().other()));
            assert_eq!(profile.session().game(), &games[&tag]);
        }
        (Step::Relaunch, _) => home.relaunch(),
        (Step::StartRung, _) => {
            assert_eq!(profile.require_yes_before_giving_up(), Ok(()));
            profile.start_game(Rung::FIRST.into());
        }
        (Step::OpenSave(save), _) => {
            let mut saves = profile.save_and_list_games();
            saves.retain(|save| !profile.is_on_board(&save.name));
            // The order of the list follows the files' times, which differ from run to run.
            saves.sort_by_key(|save| (save.session.game().code(), save.session.is_waiting()));
            if !saves.is_empty() {
                profile.resume_save(&save.get(&saves).name).unwrap();
            }
        }
        _ => {}
    }
}

#[test]
fn no_line_changes_a_game_unasked_but_by_the_awaited_move_and_none_is_lost_or_recorded_twice() {
    let config = ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let rematches = std::cell::Cell::new(0);
    proptest!(config, |(steps in prop::collection::vec((0..NAMES.len(), step()), 200))| {
        let mut homes = NAMES.map(|_| Home::new());
        let mut expected = NAMES.map(|_| BTreeMap::new());
        let mut post: Vec<SentGame> = Vec::new();
        for (who, step) in steps {
            let home = &mut homes[who];
            take(&step, home, &mut expected[who], &post);
            prop_assert_eq!(&home.games(), &expected[who], "{} after {:?}", NAMES[who], step);

            let session = home.profile.session();
            if let Some(line) = home.profile.line_to_send(session) && !post.contains(&line.latest) {
                post.push(line.latest);
            }
        }
        let is_rematch = |line: &&SentGame| line.tag.of_game_before().is_some();
        rematches.set(rematches.get() + post.iter().filter(is_rematch).count());
    });
    assert!(rematches.get() > 24, "the steps seldom reach a rematch");
}

/// Two friends' match, as one of them sees it.
#[derive(Default)]
struct Correspondence {
    /// Every line that the player has sent, the latest last.
    sent: Vec<GameLine>,
    discarded: Vec<Tag>,
}

/// A player who answers truthfully, with two windows open. They play the same move whenever they
/// meet the same board, so that a game which they have to play again goes as before.
struct Friend {
    home: Home,
    other_window: Profile,
    matches: BTreeMap<FriendId, Correspondence>,
}

impl Friend {
    fn new() -> Self {
        let home = Home::new();
        Self { other_window: launch(&home.folder), home, matches: BTreeMap::new() }
    }

    /// Runs `line`, and gives this `answer` to each question.
    fn run(&mut self, line: &GameLine, answer: LineAnswer) {
        let mut outcome = self.home.receive(&line.to_string());
        while let LineOutcome::Asks(_) = outcome {
            outcome = self.home.answer(answer);
        }
        self.send_line();
    }

    /// Sends the line that the board shows, unless a later one is out already.
    fn send_line(&mut self) {
        let profile = &mut self.home.profile;
        profile.finish_input(NextView::Other).saved.unwrap();
        let Some(line) = profile.line_to_send(profile.session()) else { return };
        let sent = &mut self.matches.entry(line.latest.tag.friend).or_default().sent;
        let progress = |line: &GameLine| (line.latest.tag, line.latest.game.moves().len());
        if sent.last().is_none_or(|last| progress(last) < progress(&line)) {
            sent.push(line);
        }
    }

    /// Moves in the game on the board if it may. A winner asks for the rematch at once.
    fn take_turn(&mut self, seed: u64) {
        let profile = &mut self.home.profile;
        profile.begin_input(InputKind::Other, Timestamp::UNIX_EPOCH);
        profile.finish_input(NextView::Other);
        let session = profile.session().clone();
        let Some(tag) = session.tag().filter(|_| !session.is_waiting()) else { return };
        let Some(cell) = Opponent::Careful.choose(session.board(), seed) else { return };
        profile.play_move(cell).unwrap();
        if profile.session().board().is_over() && !tag.to_string().ends_with('3') {
            self.home.rematch();
        }
        self.send_line();
    }

    fn discard_game_on_board(&mut self) {
        let profile = &mut self.home.profile;
        profile.begin_input(InputKind::Other, Timestamp::UNIX_EPOCH);
        let saves = profile.save_and_list_games();
        if let Some(save) = saves.iter().find(|save| profile.is_on_board(&save.name)) {
            profile.discard_save(&save.name).unwrap();
            profile.finish_input(NextView::Other).saved.unwrap();
            let tag = save.session.tag().unwrap();
            self.matches.entry(tag.friend).or_default().discarded.push(tag);
        }
    }
}

/// The friend at `to` runs the latest line that the one at `from` has sent in the match of `id`.
fn deliver(friends: &mut [Friend; 3], id: FriendId, from: usize, to: usize) {
    let latest = friends[from].matches.get(&id).and_then(|it| it.sent.last().cloned());
    if let Some(line) = latest {
        friends[to].run(&line, LineAnswer::Theirs);
    }
}

#[test]
fn in_a_match_the_latest_line_is_enough_for_both_to_record_the_same_winners() {
    let mut recorded_by_both = 0;
    for seed in 0..12 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut friends = [(); 3].map(|()| Friend::new());
        let matches = [(0, 1), (1, 2), (2, 0)].map(|(host, guest)| {
            let size = BoardSize::new(random.random_range(5..16)).unwrap();
            friends[host].home.profile.invite(size, None).unwrap();
            let first_tag = friends[host].home.profile.session().tag().unwrap();
            friends[host].take_turn(seed);
            (first_tag, [host, guest])
        });
        for step in 0..260 {
            // After the careless steps, everyone plays on until the matches are over.
            let is_careless = step < 140;
            let (first_tag, mut pair) = matches[step % 3];
            pair.rotate_left(if is_careless { random.random_range(0..2) } else { step / 3 % 2 });
            let ([who, other], id) = (pair, first_tag.friend);
            let friend = &mut friends[who];
            match if is_careless { random.random_range(0..10) } else { 9 } {
                0 => friend.discard_game_on_board(),
                1 | 2 => {
                    let sent = friend.matches.entry(id).or_default().sent.clone();
                    if !sent.is_empty() {
                        friend.run(&sent[random.random_range(0..sent.len())], LineAnswer::Mine);
                    }
                }
                3 => std::mem::swap(&mut friend.home.profile, &mut friend.other_window),
                4 => friend.home.relaunch(),
                5 => friend.take_turn(seed),
                _ => {
                    deliver(&mut friends, id, who, other);
                    deliver(&mut friends, id, other, who);
                    let [own, theirs] = pair.map(|it| friends[it].home.games());
                    for (tag, game) in own.iter().filter(|(tag, _)| tag.friend == id) {
                        let sides = theirs.get(tag).map(Game::first_mover);
                        assert_ne!(
                            sides,
                            Some(game.first_mover()),
                            "{seed}: both have one side of {tag}"
                        );
                        let waits =
                            |game: &Game| game.turn() == Side::Opponent && !game.board().is_over();
                        assert!(
                            !(waits(game) && theirs.get(tag).is_some_and(waits)),
                            "{seed}: both wait"
                        );
                    }
                    friends[who].take_turn(seed);
                }
            }
        }
        for (first_tag, pair) in matches {
            let games = pair.map(|it| friends[it].home.games());
            for tag in std::iter::successors(Some(first_tag), |tag| tag.of_rematch()).take(3) {
                match games.each_ref().map(|games| games.get(&tag).and_then(Game::winner)) {
                    [Some(own), Some(theirs)] => {
                        assert_eq!(own, theirs.other(), "{seed}: {tag}");
                        recorded_by_both += 1;
                    }
                    winners => {
                        assert!(winners.iter().any(Option::is_some), "{seed}: {tag} never ended");
                        let lacks_it = pair[usize::from(winners[0].is_some())];
                        assert!(
                            friends[lacks_it].matches[&tag.friend].discarded.contains(&tag),
                            "{seed}: {tag}"
                        );
                    }
                }
            }
        }
    }
    assert!(recorded_by_both > 90, "{recorded_by_both} of 108");
}
