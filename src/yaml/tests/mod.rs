mod editing;
mod layouts;
mod quick;
mod reading;
