//! Real processes playing each other: on loopback, and in network namespaces with no route out.

#[cfg(target_os = "linux")]
mod homes;
#[cfg(target_os = "linux")]
mod internet;
#[cfg(target_os = "linux")]
mod lab;
mod loopback;
#[cfg(target_os = "linux")]
mod namespaces;
mod player;
#[cfg(target_os = "linux")]
mod relays;
#[cfg(target_os = "linux")]
mod switch;
