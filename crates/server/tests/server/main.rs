mod client;
mod games;
mod pages;
mod safety;
mod study;
