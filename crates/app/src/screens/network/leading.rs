//! What a room's leader can do to the other members.

use bullion_net::{Lobby, Member, MemberId, Room};
use bullion_text::t;

use crate::names::sentence;
use crate::ui::{Notices, Page, Question};

#[derive(Default)]
pub struct Leading {
    /// Those that the open question offers.
    offered: Vec<MemberId>,
}

impl Leading {
    pub fn show(&mut self, page: &mut Page<'_>, room: &Room, lobby: &Lobby, notices: &mut Notices) {
        let others = || lobby.members.iter().filter(|member| !member.is_me);
        if lobby.is_playing || lobby.me().is_none_or(|me| !me.leads) || others().count() == 0 {
            return;
        }
        let removal = if lobby.is_private { t!("remove.private") } else { t!("remove.open") };
        page.row(|page| {
            let people = others().filter(|member| !member.is_bot).collect();
            let heir = self.pick(page, "hand-over", [t!("hand-over.title"), t!("hand-over.text")], people);
            let removed = self.pick(page, "remove", [t!("remove.title"), removal], others().collect());
            let outcome = heir.map(|id| room.hand_over(id)).or(removed.map(|id| room.remove(id)));
            if let Some(Err(error)) = outcome {
                notices.tell(sentence(&error));
            }
        });
    }

    /// A button that asks for one of `members`, and is labelled by the message `id`.
    fn pick(
        &mut self,
        page: &mut Page<'_>,
        id: &'static str,
        [title, text]: [String; 2],
        members: Vec<&Member>,
    ) -> Option<MemberId> {
        if !members.is_empty() && page.button(&t!(id)) {
            self.offered = members.iter().map(|member| member.id).collect();
            let answers =
                [t!("nobody")].into_iter().chain(members.iter().map(|member| member.name.clone())).collect();
            page.ask(Question { id, title, text, answers, likeliest: 0 });
        }
        self.offered.get(page.answer(id)?.checked_sub(1)?).copied()
    }
}
