// Play, pause, step and scrub.

import { find, say } from './dom';

interface Film {
  /** The last step; the first is 0. */
  readonly last: number;
  /** `isRacing` while it plays too fast for single steps to be followed. */
  show(step: number, isRacing: boolean): void;
  /** Whether playing should linger on this step. */
  isMilestone?(step: number): boolean;
}

/** Steps a second. A page starts at the first. */
const SPEEDS = [1, 3, 10, 30, 100, 300, 1000];
const RACING = 30;
const LINGER_MILLISECONDS = 1800;

const scrub = find<HTMLInputElement>('#scrub');
const speed = find<HTMLSelectElement>('#speed');

class Player {
  step = 0;
  private frame?: number;

  constructor(private readonly film: Film) {}

  jump(to: number): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    say({ play: 'Play' });
    find('#caption').ariaLive = 'polite';
    this.go(to);
  }

  toggle(): void {
    if (this.frame !== undefined) return this.jump(this.step);
    if (this.step === this.film.last) this.go(0);
    say({ play: 'Pause' });
    find('#caption').ariaLive = 'off';
    this.frame = requestAnimationFrame((now) => this.tick(now, now));
  }

  private tick(now: number, planned: number): void {
    const { last, isMilestone } = this.film;
    // A tab that was hidden goes on from where it was.
    let due = Math.max(planned, now - 250);
    let to = this.step;
    while (due <= now && to < last) {
      to++;
      due += isMilestone?.(to) ? LINGER_MILLISECONDS : 1000 / Number(speed.value);
    }
    if (to === last) return this.jump(last);
    if (to !== this.step) this.go(to);
    this.frame = requestAnimationFrame((next) => this.tick(next, due));
  }

  private go(to: number): void {
    this.step = Math.max(0, Math.min(this.film.last, to));
    scrub.valueAsNumber = this.step;
    say({ position: `${this.step} / ${this.film.last}` });
    this.film.show(this.step, this.frame !== undefined && Number(speed.value) >= RACING);
  }
}

type Action = (steps: number) => void;

export function startPlayer(film: Film): void {
  const player = new Player(film);
  const buttons = {
    first: () => player.jump(0),
    back: (steps) => player.jump(player.step - steps),
    play: () => player.toggle(),
    next: (steps) => player.jump(player.step + steps),
    last: () => player.jump(film.last),
  } satisfies Record<string, Action>;
  // A presenter's clicker sends Page Up and Page Down.
  const keys: Partial<Record<string, Action>> = {
    Home: buttons.first,
    ArrowLeft: buttons.back,
    PageUp: buttons.back,
    ' ': buttons.play,
    ArrowRight: buttons.next,
    PageDown: buttons.next,
    End: buttons.last,
    '+': () => changeSpeed(1),
    '=': () => changeSpeed(1),
    '-': () => changeSpeed(-1),
  };

  for (const [id, action] of Object.entries(buttons)) find(`#${id}`).onclick = () => action(1);
  // A click leaves the focus where it is, so Space presses a button only after Tab has reached it.
  for (const id of Object.keys(buttons))
    find(`#${id}`).onmousedown = (event) => event.preventDefault();
  document.onkeydown = (event) => {
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    action(event.shiftKey ? Math.max(5, Math.round(film.last / 20)) : 1);
  };
  scrub.max = String(film.last);
  scrub.oninput = () => player.jump(scrub.valueAsNumber);
  for (const rate of SPEEDS) speed.add(new Option(`${rate} a second`, String(rate)));
  player.jump(0);
}

function changeSpeed(by: number): void {
  speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, speed.selectedIndex + by));
}
