mod client;
mod friends;
mod games;
mod pages;
mod safety;
mod study;
