//! A comment such as `#Q=[S](T)IOJ`, which gives the held piece, the falling one and those to come. After a `;` may come
//! another, or any text.

use std::sync::Arc;

use super::LETTERS;

const MARK: &str = "#Q=";

#[derive(Clone)]
pub struct Quiz {
    pub hold: Option<char>,
    /// The falling piece and the queue, as the comment gave them, and how many of those are gone.
    pieces: Arc<str>,
    used: usize,
    /// The one that takes over when this has run out.
    then: Option<Arc<Quiz>>,
}

impl Quiz {
    /// The quizzes in a comment, and the text around them.
    pub fn take_from(comment: &str) -> (Option<Self>, String) {
        let (mut parts, mut words, mut rest) = (Vec::new(), Vec::new(), comment);
        while let Some((before, after)) = rest.split_once(MARK)
            && let Some((hold, pieces, after)) = split(after)
        {
            words.push(before);
            parts.push((hold, pieces));
            rest = after;
        }
        words.push(rest);
        let quiz = parts.into_iter().rev().fold(None, |then: Option<Self>, (hold, pieces)| {
            Some(Self { hold, pieces: pieces.into(), used: 0, then: then.map(Arc::new) })
        });
        let words =
            words.into_iter().map(|part| part.trim_matches([';', ' '])).filter(|part| !part.is_empty());
        (quiz.map(Self::settled), words.collect::<Vec<_>>().join(" "))
    }

    /// The falling piece first.
    pub fn queue(&self) -> &str {
        &self.pieces[self.used..]
    }

    /// Once this piece has been taken, by way of the hold if need be. One that is not at hand changes nothing.
    pub fn after(&self, played: char) -> Self {
        let mut queue = self.queue().chars();
        let (falling, next) = (queue.next(), queue.next());
        let (hold, taken) = match self.hold {
            _ if falling == Some(played) => (self.hold, 1),
            Some(held) if held == played => (falling, 1),
            None if next == Some(played) => (falling, 2),
            _ => (self.hold, 0),
        };
        Self { hold, used: (self.used + taken).min(self.pieces.len()), ..self.clone() }.settled()
    }

    /// When the queue runs out, the held piece falls, and then the next quiz begins.
    fn settled(self) -> Self {
        match (self.hold, &self.then) {
            _ if !self.queue().is_empty() => self,
            (Some(held), _) => Self { hold: None, pieces: held.to_string().into(), used: 0, ..self },
            (None, Some(then)) => Self::clone(then).settled(),
            (None, None) => self,
        }
    }
}

/// The held piece, the rest of the pieces, and the text that follows.
fn split(text: &str) -> Option<(Option<char>, String, &str)> {
    let (hold, rest) = text.trim_start().strip_prefix('[')?.split_once(']')?;
    let (falling, rest) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
    let is_pieces = |word: &str| word.chars().all(|letter| LETTERS.contains(&letter.to_ascii_uppercase()));
    let [hold, falling] = [hold, falling].map(str::trim);
    if [hold, falling].iter().any(|part| part.len() > 1 || !is_pieces(part)) {
        return None;
    }
    // The queue may have spaces in it. It ends before the first word that is not all pieces, or is prose such as "is".
    let (mut pieces, mut rest) = (falling.to_owned(), rest);
    loop {
        let start = rest.trim_start();
        let (word, after) =
            start.split_at(start.find(|letter: char| !letter.is_alphabetic()).unwrap_or(start.len()));
        let has_lower_case = |text: &str| text.contains(char::is_lowercase);
        let is_prose = start.len() < rest.len() && has_lower_case(word) && !has_lower_case(&pieces);
        if word.is_empty() || !is_pieces(word) || is_prose {
            return Some((hold.to_ascii_uppercase().chars().next(), pieces.to_ascii_uppercase(), rest));
        }
        pieces += word;
        rest = after;
    }
}
