//! An Ethernet switch that delays, loses and counts frames, as not every kernel has netem.

use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use tappers::{Interface, Tap};

use crate::lab::Host;

#[derive(Default)]
pub struct Conditions {
    pub one_way: Duration,
    pub loss_percent: u8,
    pub blocked: Vec<[usize; 2]>,
    /// By sender, with the Ethernet, IP and UDP headers.
    pub bytes_sent: [usize; 8],
}

pub struct Switch {
    pub hosts: Vec<Host>,
    conditions: Arc<Mutex<Conditions>>,
}

impl Switch {
    pub fn new(count: usize, conditions: Conditions) -> Self {
        let names: Vec<String> = (0..count).map(|number| format!("tap{number}")).collect();
        let open = |name: &String| Tap::new_named(Interface::new(name).unwrap()).unwrap();
        let taps: Arc<Vec<Tap>> = Arc::new(names.iter().map(open).collect());
        let (conditions, (wire, arrivals)) = (Arc::new(Mutex::new(conditions)), mpsc::channel());
        let hosts = names.iter().enumerate().map(|(number, name)| Host::new(number, name)).collect();
        for from in 0..count {
            let (taps, conditions, wire) = (taps.clone(), conditions.clone(), wire.clone());
            let (mut random, mut buffer) = (fastrand::Rng::with_seed(from as u64), [0; 2048]);
            thread::spawn(move || {
                while let Ok(length) = taps[from].recv(&mut buffer) {
                    let (frame, mut conditions) = (&buffer[..length], conditions.lock().unwrap());
                    conditions.bytes_sent[from] += length;
                    let is_for =
                        |to: &usize| *to != from && (frame[0] & 1 == 1 || usize::from(frame[5]) == *to);
                    for to in (0..count).filter(is_for) {
                        let is_blocked =
                            conditions.blocked.iter().any(|pair| pair.contains(&from) && pair.contains(&to));
                        // The Internet has no ARP to lose, and one lost question would cost a whole second.
                        let is_lost = frame[12..14] != [8, 6]
                            && (is_blocked || random.u8(0..100) < conditions.loss_percent);
                        if !is_lost {
                            _ = wire.send((Instant::now() + conditions.one_way, to, frame.to_vec()));
                        }
                    }
                }
            });
        }
        thread::spawn(move || {
            for (due, to, frame) in arrivals {
                thread::sleep(Instant::saturating_duration_since(&due, Instant::now()));
                _ = taps[to].send(&frame);
            }
        });
        Self { hosts, conditions }
    }

    pub fn conditions(&self) -> MutexGuard<'_, Conditions> {
        self.conditions.lock().unwrap()
    }
}
