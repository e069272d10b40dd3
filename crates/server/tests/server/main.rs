mod client;
mod friends;
mod games;
mod operations;
mod pages;
mod safety;
mod study;
