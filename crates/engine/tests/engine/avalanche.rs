use bullion_engine::{Action, EventKind, Facing, Game, Material, Rules, Setup, Value};

use crate::support::{piece, play, rules, setup, tap};

/// A T waits beside a slot on `floor` rows, and spins in with one clockwise turn.
fn spin_slot(avalanche: bool, floor: &[&str]) -> (Rules, Setup) {
    let rules = rules("squares", &[("avalanche", Value::Flag(avalanche))]);
    let mut setup = setup(&rules, &[&["##........", "#...######", "##.######."], floor].concat(), "O");
    let y = floor.len() as i32;
    let cells = [(2, y), (2, y + 1), (2, y + 2), (3, y + 1)];
    setup
        .position
        .set_falling(rules.piece_covering(rules.kind('T').unwrap(), Facing::Right, &cells).unwrap())
        .unwrap();
    (rules, setup)
}

fn spin(setup: &Setup) -> Game {
    play(setup, &[tap(0, Action::Cw), tap(0, Action::HardDrop)].concat(), 0).0
}

#[test]
fn loose_cells_fill_the_holes_below_and_the_rows_full_afterwards_clear() {
    let (rules, setup) = spin_slot(true, &["#########.", "#.########"]);
    let game = spin(&setup);
    assert_eq!((game.lines(), game.score()), (2, 2));
    assert_eq!(game.board().to_text(&rules), ["##........", "#.TT#####.", "#TT######."]);
}

#[test]
fn it_is_off_by_default() {
    let (rules, setup) = spin_slot(false, &["#########.", "#.########"]);
    assert_eq!(
        spin(&setup).board().to_text(&rules),
        ["##........", "##T######.", "#########.", "#.########"]
    );
}

#[test]
fn a_clear_without_a_spin_starts_none() {
    let rules = rules("squares", &[("avalanche", Value::Flag(true))]);
    let (game, events) =
        play(&setup(&rules, &["###....###", "#.########"], "I"), &tap(0, Action::HardDrop), 0);
    assert!(!events.iter().any(|event| matches!(event.kind, EventKind::Avalanche(_))));
    assert_eq!(game.board().to_text(&rules), ["#.########"]);
}

#[test]
fn a_block_in_the_avalanche_loses_its_value() {
    let (rules, mut setup) = spin_slot(true, &["####....##"; 4]);
    for (x, y) in [(4, 0), (6, 0), (4, 2), (6, 2)] {
        setup.position.place(piece(&rules, 'O', &[(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)])).unwrap();
    }
    assert_eq!(setup.position.board().to_text(&rules).last().unwrap(), "####gggg##");
    let game = spin(&setup);
    assert_eq!((game.lines(), game.score()), (5, 6));
}

#[test]
fn a_piece_partly_inside_is_cut_and_one_above_stays_intact() {
    let (rules, mut setup) = spin_slot(true, &[]);
    setup.position.erase(9, 1).unwrap();
    setup.position.place(piece(&rules, 'I', &[(9, 1), (9, 2), (9, 3), (9, 4)])).unwrap();
    setup.position.place(piece(&rules, 'O', &[(6, 2), (7, 2), (6, 3), (7, 3)])).unwrap();
    let game = spin(&setup);
    assert_eq!(game.board().to_text(&rules), [".........I", "......OO.I", "##....OO.I", "#TTT#####."]);
    assert!(matches!(game.board().cell(9, 1).material, Material::Remnant(_)));
    assert!(!game.board().cell(9, 1).links.joins(0, -1));
    assert!(matches!(game.board().cell(6, 1).material, Material::Piece(_)));
}
