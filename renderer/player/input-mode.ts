// What the tester is playing with. The styles show the hints and controls for that, by `data-input` on the root.
export function setInputMode(mode: 'keys' | 'touch' | 'pad'): void {
  document.documentElement.dataset.input = mode;
}

export function followInputMode(): void {
  const isTouchFirst = matchMedia('(pointer: coarse)').matches;
  setInputMode(isTouchFirst ? 'touch' : 'keys');
  // On the click and not before, since the change may move the button from under the finger.
  window.addEventListener(
    'click',
    ({ pointerType }) => pointerType === 'touch' && setInputMode('touch'),
    true,
  );
  window.addEventListener(
    'keydown',
    ({ isTrusted, target }) => {
      // A phone's own keyboard types into fields.
      if (isTrusted && !(target instanceof HTMLInputElement)) setInputMode('keys');
    },
    true,
  );
}
