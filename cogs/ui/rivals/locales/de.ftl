rival-add = Rivalen dazuholen
rival-swap = Rivalen einwechseln
refusal-rival-locked = Du kannst nur Rivalen dazuholen, die du schon besiegt hast.

rival-ticktock-greeting =
    { $number ->
       *[0] „Man hat mich am Dienstag aufgezogen. Da bin ich.“
        [1] „Ich bin gestern los, um pünktlich zu sein.“
        [2] „Keine Eile. Ich habe mein Haus dabei.“
    }
rival-ticktock-won = „Oh. Schon vorbei? Ich wurde gerade warm.“
rival-ticktock-lost = „Gut gelaufen. Geh ruhig vor, ich komme nach.“
migration-style-ticktock = Schubst nur, wenn es sein muss.
choppa-style-ticktock = Spielt seine Karte nie.

rival-turbo-greeting =
    { $number ->
       *[0] „Auf die Plätze, fertig … ups, bin schon weg.“
        [1] „Regeln? Erzähl sie mir unterwegs.“
        [2] „Das sind Rennstreifen.“
    }
rival-turbo-won = „Erster! Habe ich unterwegs etwas verpasst?“
rival-turbo-lost = „Aber ich war doch so schnell!“
migration-style-turbo = Rennt vorwärts, wann immer es geht.
choppa-style-turbo = Spielt seine Karte bei der ersten Gelegenheit.

rival-jackpot-greeting =
    { $number ->
       *[0] „Ich habe ein System. Es heißt Glück.“
        [1] „Heute ist mein Tag. Gestern auch.“
        [2] „Ich wette einen Trüffel, dass ich gewinne.“
    }
rival-jackpot-won = „Ha! Das System funktioniert!“
rival-jackpot-lost = „Doppelt oder nichts? Nichts hätte ich da.“
migration-style-jackpot = Kann keinem Glücksfeld widerstehen.
choppa-style-jackpot = Kann keiner Abkürzung widerstehen.

rival-rusty-greeting =
    { $number ->
       *[0] „Ist das Wasser? Von Wasser war nie die Rede.“
        [1] „Das Quietschen? Nur meine Knie.“
        [2] „Ist das eine Wolke? Beeilen wir uns.“
    }
rival-rusty-won = „Gewonnen, und alle Schrauben sind trocken!“
rival-rusty-lost = „Glückwunsch. Hat jemand ein Handtuch?“
migration-style-rusty = Meidet Flüsse um jeden Preis.
choppa-style-rusty = Meidet Fallen um jeden Preis.

rival-bumper-greeting =
    { $number ->
       *[0] „Ich wurde mit Horn und ohne Bremse geliefert.“
        [1] „Nach dir. Nein, wirklich, bleib genau da.“
        [2] „Ich schubse nie. Ich helfe, mit Nachdruck.“
    }
rival-bumper-won = „Die Beulen tun mir leid. Ein bisschen.“
rival-bumper-lost = „So fühlt sich Schubsen also an.“
migration-style-bumper = Schubst dich liebend gern zurück.
choppa-style-bumper = Spielt seine Karte so früh wie möglich gegen dich.

rival-byte-greeting =
    { $number ->
       *[0] „Komm nur rein. Das Wasser ist herrlich.“
        [1] „Beachte mich nicht. Ich bin ein Baumstamm.“
        [2] „Du kommst genau richtig zum Essen.“
    }
rival-byte-won = „Köstlich. Das Spiel, meine ich.“
rival-byte-lost = „Die Tränen sind echt. Echtes Kühlwasser.“
migration-style-byte = Lauert darauf, dich in den Fluss zu schubsen.
choppa-style-byte = Hebt seine Karte gern bis spät im Rennen auf.

rival-memo-greeting =
    { $number ->
       *[0] „Ich erinnere mich an jedes Spiel. Auf ein neues.“
        [1] „Einmal lag ich falsch. Es war ein Montag.“
        [2] „Lass dir Zeit. Ich schreibe mit.“
    }
rival-memo-won = „Genau wie in Spiel 4812.“
rival-memo-lost = „Das vergesse ich nie. Kann ich gar nicht.“
migration-style-memo = Macht nur kleine Fehler.
choppa-style-memo = Macht nur kleine Fehler.

rival-radar-greeting =
    { $number ->
       *[0] „Von hier oben sehe ich jedes Ende.“
        [1] „Du wirst Glück brauchen. Ich habe nachgesehen.“
        [2] „Zeig dein Bestes. Ich werde es erkennen.“
    }
rival-radar-won = „Das sah ich schon von Weitem.“
rival-radar-lost = „Ich war fehlerlos, und doch gewinnst du. Flieg hoch.“
migration-style-radar = Spielt auf jedem gelösten Brett perfekt.
choppa-style-radar = Wählt stets die beste Chance, die er sieht.
