//! What `bullion render` draws.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use bullion_engine::{Game, Mode, Rules, Setup};
use bullion_render::{BoardScene, BoardView, Canvas, Field, Style};
use serde_json::json;

use crate::run;

const SIZE: [u32; 2] = [960, 540];

/// Machado, Oliveira and Fernandes's matrices for protanopia, deuteranopia and tritanopia, then grey.
const VISIONS: [[[f32; 3]; 3]; 4] = [
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    [[0.2126, 0.7152, 0.0722]; 3],
];

fn decoded(path: &Path, size: [u32; 2]) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut rgb).unwrap();
    assert_eq!([info.width, info.height], size);
    rgb
}

struct Picture {
    rgb: Vec<u8>,
    field: Field,
}

impl Picture {
    /// Gold at column 0 and silver at 5; on them an O, an S, a cut I and garbage.
    fn of_every_material(backend: &str) -> Self {
        let square =
            |x: i32, y: i32| json!({"kind": "O", "cells": [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]]});
        let bar = |y: i32| json!({"kind": "I", "cells": [[5, y], [6, y], [7, y], [8, y]]});
        let s = json!({"kind": "S", "cells": [[5, 4], [6, 4], [6, 5], [7, 5]]});
        let cut = json!({"kind": "I", "cells": [[9, 7], [9, 8], [9, 9], [9, 10]]});
        let whole = json!({"kind": "I", "cells": [[9, 0], [9, 1], [9, 2], [9, 3]]});
        let placed = [
            square(0, 0),
            square(2, 0),
            square(0, 2),
            square(2, 2),
            square(5, 0),
            square(7, 0),
            bar(2),
            bar(3),
            square(0, 4),
            s,
            cut,
            whole,
        ];
        let board = [["#########."].as_slice(), &[".........."; 7]].concat();
        let scenario = json!({"placed": placed, "board": board, "queue": "TT", "set": {"gravity": 0}, "inputs": [[0, "tap", "hard_drop"]]});

        let home = tempfile::tempdir().unwrap();
        let (file, out) = (home.path().join("scenario.json"), home.path().join("out.png"));
        fs::write(&file, serde_json::to_string_pretty(&scenario).unwrap()).unwrap();
        let size = format!("{}x{}", SIZE[0], SIZE[1]);
        let arguments = [
            "render",
            file.to_str().unwrap(),
            "--at",
            "5000",
            "--size",
            &size,
            "--out",
            out.to_str().unwrap(),
            "--backend",
            backend,
        ];
        let (status, _, error) = run(&home, &arguments, "");
        assert_eq!(status, 0, "{error}");

        let rgb = decoded(&out, SIZE);
        let game = Game::new(&Setup::new(Rules::all_built_in()[0].clone(), Mode::Marathon, 0), &mut drop);
        let mut canvas = Canvas::new(SIZE, 0.0, Style::default());
        let area = canvas.area();
        Self { rgb, field: BoardView::default().draw(&mut canvas, area, &BoardScene::new(&game)) }
    }

    /// The mean colour, from 0 to 1 as displayed, of a square of cells as one kind of vision sees it.
    fn seen(&self, (x, y, side): (i32, i32, i32), vision: [[f32; 3]; 3]) -> [f32; 3] {
        let (low, high) = (self.field.cell_area(x, y), self.field.cell_area(x + side - 1, y + side - 1));
        let places = (high.top as u32 + 2..low.bottom as u32 - 2)
            .flat_map(|y| (low.left as u32 + 2..high.right as u32 - 2).map(move |x| (x, y)));
        let pixels: Vec<[f32; 3]> = places
            .map(|(x, y)| {
                [0, 1, 2]
                    .map(|c| (f32::from(self.rgb[((y * SIZE[0] + x) * 3 + c) as usize]) / 255.0).powf(2.2))
            })
            .collect();
        let mean = [0, 1, 2]
            .map(|channel| pixels.iter().map(|pixel| pixel[channel]).sum::<f32>() / pixels.len() as f32);
        vision.map(|row| {
            row.iter().zip(mean).map(|(weight, light)| weight * light).sum::<f32>().max(0.0).powf(1.0 / 2.2)
        })
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn materials_are_told_apart_under_each_colour_deficiency_and_in_grey() {
    let pairs = [
        ("gold and silver", (0, 0, 4), (5, 0, 4)),
        ("O and S", (0, 4, 1), (6, 4, 1)),
        ("whole and cut", (9, 1, 1), (9, 8, 1)),
    ];
    for backend in ["vulkan", "gl"] {
        let picture = Picture::of_every_material(backend);
        for (vision, (name, first, second)) in
            VISIONS.into_iter().flat_map(|vision| pairs.map(|pair| (vision, pair)))
        {
            let (first, second) = (picture.seen(first, vision), picture.seen(second, vision));
            let difference = first.iter().zip(second).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
            assert!(
                difference > 0.1,
                "{name} on {backend} differ by only {difference} under {vision:?}: {first:?} {second:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_scene_is_chosen_by_name_or_number_and_shows_what_is_built() {
    let home = tempfile::tempdir().unwrap();
    let out = home.path().join("out.png");
    let draw = |scene, built| {
        let size = ["--size", "96x64", "--out", out.to_str().unwrap()];
        let (status, _, error) =
            run(&home, &[&["render", "--scene", scene, "--built", built], &size[..]].concat(), "");
        assert_eq!(status, 0, "{error}");
        decoded(&out, [96, 64])
    };
    let (whole, bare) = (draw("Lighthouse", "100%"), draw("2", "0"));
    assert!(whole == draw("2", "100"));
    let changed = whole.iter().zip(&bare).filter(|(whole, bare)| whole.abs_diff(**bare) > 24).count();
    assert!((100..whole.len() / 4).contains(&changed), "{changed} values changed");
}

#[test]
fn a_scene_or_a_share_that_there_is_not_is_refused_with_what_there_is() {
    let home = tempfile::tempdir().unwrap();
    for (flag, value, message) in [
        ("--scene", "8", "vault (0), pyramid (1)"),
        ("--scene", "castle", "orrery (7)"),
        ("--built", "101", "from 0 to 100"),
        ("--built", "NaN", "from 0 to 100"),
    ] {
        let (status, _, error) =
            run(&home, &["render", "x", flag, value, "--size", "64x64", "--out", "x.png"], "");
        assert!(status == 2 && error.contains(message), "{error}");
    }
}
