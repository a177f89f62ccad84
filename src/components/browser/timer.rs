use gloo::timers::callback::Timeout;

/// Acts after so many milliseconds, unless it is dropped first. The box lets all timers share one binding.
pub fn after(ms: u32, act: impl FnOnce() + 'static) -> Timeout {
    Timeout::new(ms, Box::new(act) as Box<dyn FnOnce()>)
}
