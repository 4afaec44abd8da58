use bullion_engine::{Material, bot_support};
use proptest::prelude::*;

use super::*;

/// Six grey columns, four rows high.
const WELL: &str = "v115@9gF8DeF8DeF8DeF8NeAgH";

fn squares() -> Rules {
    Rules::built_in("squares").unwrap()
}

fn rows(page: &Page) -> Vec<String> {
    page.position(&squares()).unwrap().board().to_text(&squares())
}

fn read_back(text: &str) -> Position {
    Fumen::read(text).unwrap().position_from(0, &squares()).unwrap()
}

/// Pages as the `fumen` crate makes them.
fn made(edit: impl FnOnce(&mut fumen::Fumen)) -> Fumen {
    let mut made = fumen::Fumen::default();
    edit(&mut made);
    Fumen::read(&made.encode()).unwrap()
}

fn flat(kind: fumen::PieceType, x: u32, y: u32) -> Option<fumen::Piece> {
    Some(fumen::Piece { kind, rotation: fumen::RotationState::North, x, y })
}

#[test]
fn it_is_read_bare_in_a_link_broken_up_or_before_other_words() {
    let texts = [
        WELL.to_owned(),
        format!(" {WELL}\r\n"),
        WELL.replace("F8N", "F?8N"),
        WELL.replace("De", " D\n e"),
        format!("https://example.org/fumen/?{WELL}#x"),
        format!("https://example.org/#?d={}&x=1", WELL.replace('@', "%40")),
        format!("try {WELL} with a T first"),
    ];
    for text in texts {
        let fumen = Fumen::read(&text).unwrap();
        assert_eq!(
            (fumen.pages.len(), rows(&fumen.pages[0])),
            (1, vec!["######....".to_owned(); 4]),
            "{text}"
        );
    }
}

#[test]
fn version_110_has_a_lower_field() {
    // 200 empty cells, 3 grey and 17 empty, and then an upright I in the last column.
    let digits = |number: usize, length| (0..length).map(move |place| number >> (6 * place) & 63);
    let numbers = [(8 * 220 + 199, 2), (16 * 220 + 2, 2), (8 * 220 + 16, 2), (1 + 8 + 32 * 189, 3)];
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let text: String = numbers
        .into_iter()
        .flat_map(|(number, length)| digits(number, length))
        .map(|digit| char::from(alphabet[digit]))
        .collect();
    let page = &Fumen::read(&format!("v110@{text}")).unwrap().pages[0];
    let cells: Vec<_> = squares().cells(page.piece(&squares()).unwrap()).map(|(x, y, _)| (x, y)).collect();
    assert_eq!((rows(page), cells), (vec!["###.......".to_owned()], vec![(9, 0), (9, 1), (9, 2), (9, 3)]));
}

#[test]
fn a_page_locks_clears_rises_and_is_mirrored_in_that_order() {
    let fumen = made(|made| {
        let page = made.add_page();
        page.field[0][3..].fill(fumen::CellColor::Grey);
        page.garbage_row[1..].fill(fumen::CellColor::Grey);
        page.piece = flat(fumen::PieceType::J, 1, 0);
        page.rise = true;
        page.mirror = true;
        page.comment = Some("こんにちは 100%".to_owned());
        made.add_page();
    });
    assert_eq!(rows(&fumen.pages[1]), [".........J", "#########."]);
    assert!(fumen.pages.iter().all(|page| &*page.comment == "こんにちは 100%"));
}

#[test]
fn a_quiz_follows_holds_and_keeps_the_words_around_it() {
    let fumen = made(|made| {
        let kinds = [fumen::PieceType::O, fumen::PieceType::I, fumen::PieceType::T, fumen::PieceType::S];
        for (kind, y) in kinds.into_iter().zip([0, 2, 3, 5]) {
            made.add_page().piece = flat(kind, 4, y);
        }
        made.pages[0].comment = Some("Mine: #Q=[](T)o I;#Q=[](S)Z is easy".to_owned());
    });
    let hand =
        |page: &Page| page.position(&squares()).map(|position| (position.hold(), position.queue())).unwrap();
    let expected = [(None, "TOI"), (Some('T'), "I"), (None, "T"), (None, "SZ")];
    assert_eq!(
        fumen.pages.iter().map(hand).collect::<Vec<_>>(),
        expected.map(|(hold, queue)| (hold, queue.to_owned()))
    );
    assert_eq!(&*fumen.pages[3].comment, "Mine: is easy");
    let falling = fumen.pages[0].position_with_piece(&squares()).unwrap();
    assert_eq!((falling.hold(), falling.queue()), (Some('T'), "I".to_owned()));
}

#[test]
fn every_piece_comes_back_in_its_place_however_it_is_turned() {
    let (rules, empty) = (squares(), Position::new(squares()));
    for (kind, facing) in rules.dealt().iter().flat_map(|kind| Facing::ALL.map(|facing| (*kind, facing))) {
        let piece = Piece { kind, facing, x: 3, y: 5 };
        let written =
            write_pages([(empty.board().clone(), Some(piece)), (empty.board().clone(), None)], &rules)
                .unwrap();
        let pages = Fumen::read(&written.text).unwrap().pages;
        assert_eq!((pages[0].piece(&rules), written.losses.len()), (Some(piece), 0));
        assert!(bot_support::rows(pages[1].position(&rules).unwrap().board()).is_empty());
    }
}

#[test]
fn pieces_hold_and_queue_come_back_whole() {
    let (rules, mut position) = (squares(), Position::new(squares()));
    sketch::draw(&mut position, &["#.........", "IIIIIIII.."]).unwrap();
    position.set_queue("TSZJLOI").unwrap();
    position.set_hold(Some('O')).unwrap();
    let written = write(&position).unwrap();
    assert!(written.losses.is_empty() && read_back(&written.text) == position);
    assert_eq!(position.board().cell(7, 0).material, Material::Piece(rules.kind('I').unwrap()));
}

#[test]
fn what_cannot_be_expressed_is_said() {
    let boxes = Position::new(Rules::built_in("boxes").unwrap());
    assert!(write(&boxes).err().unwrap().to_string().contains("10 wide"));
    let mut position = Position::new(squares());
    sketch::draw(&mut position, &["OOOO......"; 4]).unwrap();
    assert_eq!(write(&position).unwrap().losses, ["fused blocks become grey"]);

    let mut position = Position::new(squares());
    position.set_queue(&"I".repeat(5000)).unwrap();
    let written = write(&position).unwrap();
    assert_eq!(read_back(&written.text).queue().len(), 4000);
    assert_eq!(written.losses, ["the queue is cut to 4,000 pieces"]);
}

#[test]
fn there_are_limits_to_its_size_and_its_pages() {
    let refusal = |text: String| Fumen::read(&text).err().unwrap().to_string();
    assert!(
        refusal(format!("v115@{}", format!("vh/{}", "AAA".repeat(64)).repeat(400))).contains("20000 pages")
    );
    assert!(refusal(WELL.repeat(20_000)).contains("256 kB"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(115), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damaged_text_is_an_error_or_pages(tail in "[A-Za-z0-9+/?%é ]{0,12}", cut in 5..WELL.len()) {
        match Fumen::read(&format!("{}{tail}", &WELL[..cut])) {
            Ok(fumen) => prop_assert!(fumen.pages.iter().all(|page| page.position_with_piece(&squares()).is_ok())),
            Err(error) => prop_assert!(error.to_string().contains("damaged")),
        }
    }
}
