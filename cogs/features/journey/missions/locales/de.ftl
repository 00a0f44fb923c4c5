journey-region-jungle = Der Dschungel

journey-two-dice = Zwei Würfel
journey-two-dice-about = Nimm einen deiner zwei Würfel, und denk daran, dass ein kurzer Schritt oft besser ist als eine Falle.
journey-two-dice-feat = Gewinne, ohne in eine Falle zu geraten

journey-stepping-stones = Trittsteine
journey-stepping-stones-about = Zwischen Vorstößen und Rückzügen bringt dich der kleinere Würfel oft weiter.
journey-stepping-stones-feat = Versteck dich mit Absicht mit einer 6 und gewinne trotzdem

journey-shortcut = Die Abkürzung
journey-shortcut-about = Der Tunnel führt in beide Richtungen, also triff das vordere Ende und meide das hintere.
journey-shortcut-feat = Gewinne, ohne die Abkürzung zu wählen

journey-decoy = Der Köder
journey-decoy-about = Dein Köder bringt dich statt der Würfel 3 vor, also spar ihn für einen schlechten Wurf.
journey-decoy-feat = Erreiche den Choppa mit deinem Köder

journey-the-swamp = Der Sumpf
journey-the-swamp-about = Kein Würfel reicht über diesen Schlamm, aber die Rast bringt dich im nächsten Zug 9 vor.
journey-the-swamp-feat = Gewinne, ohne in eine Falle zu geraten

journey-soft-landing = Sanfte Landung
journey-soft-landing-about = Hier musst du den Choppa genau treffen, und dein Köder ist eine sichere 3.
journey-soft-landing-feat = Gewinne, ohne deine Karte zu spielen

journey-region-hunt = Die Jagd

journey-friendly-fire = Bärendienst
journey-friendly-fire-about = Feuerschutz bringt dich 5 vor und Rusty 2, also warte, bis das kein Gefallen ist.
journey-friendly-fire-feat = Schick Rusty mit deiner Karte in eine Falle und gewinne

journey-down-the-hole = Ab ins Loch
journey-down-the-hole-about = Deine Granate wirft Bumper 2 zurück, was kurz nach dem hinteren Tunnelende am meisten wehtut.
journey-down-the-hole-feat = Wirf Bumper durch den Tunnel zurück und gewinne

journey-predator = Der Predator
journey-predator-about = Der Predator geht 3 Felder pro Runde, und deine Granate lässt jemanden aussetzen.
journey-predator-feat = Gewinne, nachdem der Predator jemanden erwischt hat

journey-full-pockets = Volle Taschen
journey-full-pockets-about = Jede gespielte Karte wird ersetzt, also lohnt sich Sparen kaum.
journey-full-pockets-feat = Spiel 3 Karten und gewinne

journey-last-call = Letzter Aufruf
journey-last-call-about = Die letzte Runde wird zu Ende gespielt, und wer an Bord die meisten Schritte übrig hat, gewinnt.
journey-last-call-feat = Gewinne mit mindestens 3 übrigen Schritten

journey-to-da-choppa = Get to da Choppa!
journey-to-da-choppa-about = Der Predator kommt in zwei Runden, und du hast eine Granate für deine zwei stärksten Rivalen.
journey-to-da-choppa-feat = Wirf jemanden mit der Granate in eine Falle und gewinne
