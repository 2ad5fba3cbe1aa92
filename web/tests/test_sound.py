"""How the page schedules the clips that Python gives it."""

RACING_CLOCK = """() => {
  let reads = 0;
  const clock = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "currentTime");
  const { start } = AudioBufferSourceNode.prototype;
  const racing = { get: () => (256.5 + reads++) / 50 };
  Object.defineProperty(BaseAudioContext.prototype, "currentTime", racing);
  let started = null;
  AudioBufferSourceNode.prototype.start = (when) => (started = when);
  try {
    scorch.pyodide.runPython("tab._page.sound.load(10, bytes(882))");
  } finally {
    Object.defineProperty(BaseAudioContext.prototype, "currentTime", clock);
    AudioBufferSourceNode.prototype.start = start;
  }
  return started;
}"""


def test_a_clip_keeps_its_place_if_the_clock_moves_while_it_is_scheduled(game):
    game.press("Shift")
    game.until(lambda _: game.ask("tab._page.sound.position()"))
    assert game.page.evaluate(RACING_CLOCK) == (256 + 10) / 50
