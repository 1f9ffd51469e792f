pub fn open(_: Option<&std::path::Path>, _: Option<&std::path::Path>) -> anyhow::Result<()> { anyhow::bail!("no window yet") }
