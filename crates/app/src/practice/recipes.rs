//! The ways to build each block.

use std::collections::BTreeSet;

use bullion_engine::sketch::tilings;
use bullion_engine::{Kind, Piece, Rules};
use serde::{Deserialize, Serialize};

use crate::platform::{Errand, Progress};

/// One way to build a block.
#[derive(Serialize, Deserialize)]
pub struct Recipe {
    /// Its place in the rule set's fuse rules.
    pub rule: usize,
    pub pieces: Vec<Piece>,
}

#[derive(Serialize, Deserialize)]
pub struct FindRecipes(pub Rules);

impl Errand for FindRecipes {
    const NAME: &str = "recipes";
    type Answer = (Vec<Recipe>, bool);

    fn run(self, _: Progress<'_>) -> Self::Answer {
        recipes(&self.0)
    }
}

/// The ways to build each block of a rule set, most valuable first, and whether those are all of them.
pub fn recipes(rules: &Rules) -> (Vec<Recipe>, bool) {
    const MOST_OF_A_SIZE: usize = 600;
    const MOST_SIZES: usize = 8;
    let sizes: BTreeSet<(i32, i32)> =
        rules.fuse_rules().iter().map(|rule| (rule.width, rule.height)).collect();
    let (mut recipes, mut complete) = (Vec::new(), sizes.len() <= MOST_SIZES);
    for (width, height) in sizes.into_iter().take(MOST_SIZES) {
        let cells = (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).collect();
        let (found, all) = tilings(rules, rules.dealt(), &cells, MOST_OF_A_SIZE);
        complete &= all;
        for pieces in found {
            let kinds: Vec<Kind> = pieces.iter().map(|piece| piece.kind).collect();
            let rule = rules.fuse_rules().iter().position(|rule| {
                (rule.width, rule.height) == (width, height) && rules.are_alike(rule, &kinds)
            });
            recipes.extend(rule.map(|rule| Recipe { rule, pieces }));
        }
    }
    let variety =
        |recipe: &Recipe| recipe.pieces.iter().map(|piece| piece.kind).collect::<BTreeSet<_>>().len();
    recipes.sort_by_cached_key(|recipe| {
        (std::cmp::Reverse(rules.fuse_rules()[recipe.rule].value), recipe.rule, variety(recipe))
    });
    (recipes, complete)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_has_11_gold_tilings_and_106_silver() {
        let (recipes, complete) = recipes(&Rules::built_in("squares").unwrap());
        let count = |rule| recipes.iter().filter(|recipe| recipe.rule == rule).count();
        assert_eq!((count(0), count(1), complete), (11, 106, true));
    }

    #[test]
    fn a_huge_block_gives_up_and_says_so() {
        let rules = Rules::from_toml("[[fuse]]\nname = 'slab'\nwidth = 39\nheight = 39\nvalue = 1").unwrap();
        assert!(!recipes(&rules).1);
    }
}
