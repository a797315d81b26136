// Play, pause, step and scrub. A scene calls `startPlayer` with a function that shows any step.
/* global document, requestAnimationFrame, cancelAnimationFrame, window */
'use strict';

window.byId = (id) => document.getElementById(id);

/** Sets the text of elements by their ids. A page lacks those of a layer that it was not given. */
window.say = (texts) => {
  for (const [id, text] of Object.entries(texts))
    if (window.byId(id)) window.byId(id).textContent = text;
};

/**
 * @param {number} last the last step; the first is 0
 * @param {(step: number) => void} show
 * @param {(step: number) => boolean} isMilestone whether playing should linger on this step
 */
window.startPlayer = (last, show, isMilestone = () => false) => {
  const { byId, say } = window;
  const SPEEDS = [1, 3, 10, 30, 100, 300, 1000];
  const LINGER_MILLISECONDS = 1800;
  let step = 0;
  let frame;

  function go(to) {
    step = Math.max(0, Math.min(last, to));
    byId('scrub').value = step;
    say({ position: `${step} / ${last}` });
    show(step);
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = undefined;
    say({ play: 'Play' });
    byId('caption').ariaLive = 'polite';
  }

  function play() {
    if (step === last) go(0);
    say({ play: 'Pause' });
    byId('caption').ariaLive = 'off';
    let due;
    frame = requestAnimationFrame(function tick(now) {
      // A tab that was hidden goes on from where it was.
      due = Math.max(due ?? now, now - 250);
      let to = step;
      while (due <= now && to < last)
        due += isMilestone(++to) ? LINGER_MILLISECONDS : 1000 / byId('speed').value;
      if (to !== step) go(to);
      if (step === last) pause();
      else frame = requestAnimationFrame(tick);
    });
  }

  function jump(to) {
    pause();
    go(to);
  }

  function changeSpeed(by) {
    const speed = byId('speed');
    speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, speed.selectedIndex + by));
  }

  const actions = {
    first: () => jump(0),
    back: (by) => jump(step - by),
    play: () => (frame === undefined ? play() : pause()),
    next: (by) => jump(step + by),
    last: () => jump(last),
  };
  // A presenter's clicker sends Page Up and Page Down.
  const keys = {
    Home: actions.first,
    ArrowLeft: actions.back,
    PageUp: actions.back,
    ' ': actions.play,
    ArrowRight: actions.next,
    PageDown: actions.next,
    End: actions.last,
    '+': () => changeSpeed(1),
    '=': () => changeSpeed(1),
    '-': () => changeSpeed(-1),
  };

  for (const [id, action] of Object.entries(actions)) byId(id).onclick = () => action(1);
  document.onkeydown = (event) => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key](event.shiftKey ? Math.max(5, Math.round(last / 20)) : 1);
  };
  // Otherwise Firefox lets the space bar press whichever button was clicked last, as well.
  document.onkeyup = (event) => event.key === ' ' && event.preventDefault();
  byId('scrub').max = last;
  byId('scrub').oninput = (event) => jump(Number(event.target.value));
  for (const speed of SPEEDS) byId('speed').add(new window.Option(`${speed} a second`, speed));
  byId('speed').value = SPEEDS.find((speed) => last / speed <= 50) ?? SPEEDS.at(-1);
  go(0);
};
