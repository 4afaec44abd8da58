//! The far end of a [`Courier`](crate::platform::Courier).

use anyhow::{Result, anyhow};

use crate::platform::Errand;
use crate::practice::coach::FindLosses;
use crate::practice::recipes::FindRecipes;
use crate::practice::review::Reviewed;
use crate::practice::solving::{Attempt, Hint};
use crate::session::Choose;

pub fn answer_errand(request: &str, reply: &mut dyn FnMut(String)) -> Result<()> {
    let (name, body) = request.split_once(' ').unwrap_or_default();
    let serve = match name {
        Attempt::NAME => Attempt::serve,
        Choose::NAME => Choose::serve,
        FindLosses::NAME => FindLosses::serve,
        FindRecipes::NAME => FindRecipes::serve,
        Hint::NAME => Hint::serve,
        Reviewed::NAME => Reviewed::serve,
        _ => return Err(anyhow!("{name}?")),
    };
    Ok(serve(body, reply)?)
}
