//! The real binary, in a home folder of its own.
#![cfg(test)]

#[cfg(unix)]
mod accidents;
mod commands;
mod config;
#[cfg(unix)]
mod full_screen;
mod home;
mod line_mode;
mod line_teaching;
mod message;
#[cfg(unix)]
mod pastes;
#[cfg(unix)]
mod pictures;
#[cfg(unix)]
mod pty;
mod review;
#[cfg(unix)]
mod saves;
mod screen_reader;
mod solve;
mod stored;
#[cfg(unix)]
mod terminal;
