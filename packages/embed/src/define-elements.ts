import { cyberCertificate } from './cyber-certificate';
import { cyberCourse } from './cyber-course';
import { cyberFlashcards } from './cyber-flashcards';
import { cyberProgress } from './cyber-progress';
import { cyberQuiz } from './cyber-quiz';
import { defineElement, type Defaults } from './define-element';

/** Only the course player's code comes with this. Each of the others is fetched when it is first drawn. */
export function defineElements(defaults: Defaults = {}): void {
  for (const definition of [
    cyberCourse,
    cyberQuiz,
    cyberFlashcards,
    cyberProgress,
    cyberCertificate,
  ]) {
    defineElement(definition, defaults);
  }
}
