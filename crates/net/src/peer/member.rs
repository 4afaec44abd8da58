//! What is known of one member.

use super::SILENT;
use crate::Time;
use crate::limits::Allowance;
use crate::wire::{Body, Card, Contact, Plan, Post};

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
    /// Directly, or through others.
    pub heard_at: Option<Time>,
    pub dialled: Option<(Time, Contact)>,
    /// Set when its link was closed for an offence.
    pub is_barred: bool,
    pub chat: Allowance,
}

impl Member {
    pub fn new(now: Time) -> Self {
        Self {
            posts: [None, None],
            met_at: now,
            heard_at: None,
            dialled: None,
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
        !self.posted_within(kind, 200, now)
    }

    pub fn posted_within(&self, kind: usize, time: Time, now: Time) -> bool {
        self.posts[kind].as_ref().is_some_and(|held| now - held.since < time)
    }

    pub fn was_heard_after(&self, time: Time) -> bool {
        self.heard_at > Some(time)
    }

    pub fn is_silent(&self, now: Time) -> bool {
        !self.was_heard_after(now - SILENT)
    }

    /// Talk counts for nothing until its card has come.
    pub fn silence(&self, now: Time) -> Time {
        now - self.heard_at.filter(|_| self.card().is_some()).unwrap_or(self.met_at)
    }

    pub fn is_absent(&self, now: Time) -> bool {
        self.silence(now) > ABSENT
    }
}
