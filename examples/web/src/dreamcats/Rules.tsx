import type { JSX } from "solid-js";

export function DreamcatsRules(): JSX.Element {
  return (
    <ol>
      <li>
        Your <b>dream</b> is four face-down cards. You want as few cats in it as you can get.
      </li>
      <li>Look at two of your cards at the start of a round. After that, you have only your memory.</li>
      <li>
        On your turn, draw from either pile and swap the card into your dream. One from the draw pile may be discarded.
      </li>
      <li>
        A special card from the draw pile can be used instead: <b>Take 2</b>, <b>Peek 1</b>, <b>Swap 2</b> or, in the
        Hourglass edition, <b>Choose 1</b>.
      </li>
      <li>
        When you think you have the fewest cats, call <b>Pobudka</b> (“wake up!”). Everyone scores their cats, and a
        wrong call costs a penalty.
      </li>
      <li>Once somebody reaches the target score, the lowest score wins.</li>
    </ol>
  );
}
