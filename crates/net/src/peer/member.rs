//! What is known of one member.

use crate::Time;
use crate::limits::Allowance;
use crate::wire::{Body, Card, Plan, Post};

/// After this long with no word of a member, direct or through others, the room goes on without it.
pub const ABSENT: Time = 12_000;
pub const MOST_PARTED: usize = 16;
pub const CARD: usize = 0;
pub const PLAN: usize = 1;

pub struct HeldPost {
    pub post: Post,
    pub body: Body,
    pub since: Time,
}

pub struct Member {
    pub posts: [Option<HeldPost>; 2],
    pub met_at: Time,
    pub heard_at: Time,
    pub dialled_at: Option<Time>,
    /// Set when its link was closed for an offence.
    pub is_barred: bool,
    pub chat: Allowance,
}

impl Member {
    pub fn new(now: Time) -> Self {
        Self {
            posts: [None, None],
            met_at: now,
            heard_at: now,
            dialled_at: None,
            is_barred: false,
            chat: Allowance::new(10, 2),
        }
    }

    pub fn card(&self) -> Option<&Card> {
        if let Body::Card(card) = &self.posts[CARD].as_ref()?.body { Some(card) } else { None }
    }

    pub fn plan(&self) -> Option<&Plan> {
        if let Body::Plan(plan) = &self.posts[PLAN].as_ref()?.body { Some(plan) } else { None }
    }

    pub fn serials(&self) -> [u32; 2] {
        self.posts.each_ref().map(|held| held.as_ref().map_or(0, |held| held.post.serial))
    }

    /// Whether enough time has passed to replace a post. Changes made meanwhile go out together.
    pub fn may_post(&self, kind: usize, now: Time) -> bool {
        self.posts[kind].as_ref().is_none_or(|held| now - held.since >= 200)
    }

    pub fn is_absent(&self, now: Time) -> bool {
        now - if self.card().is_some() { self.heard_at } else { self.met_at } > ABSENT
    }
}
