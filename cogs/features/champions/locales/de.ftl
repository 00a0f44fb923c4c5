podium-heading = Das Podest: { $game }
podium-of-tournament = Turnier
podium-of-league = Ligasaison
podium-score = { $points } für { $record }
podium-others = und { $count } weitere
podium-crown = Wer gewinnt, trägt die Krone bis zum nächsten Podest dieses Spiels.
podium-picture = Ein Siegerpodest.
podium-step = Platz { $place }: { $player }.

title-now = Champion in { $game }
title-of-month =
    { $count ->
        [one] **{ $count }** Monatssieg in { $game }
       *[other] **{ $count }** Monatssiege in { $game }
    }
title-of-tournament =
    { $count ->
        [one] **{ $count }** Turniersieg in { $game }
       *[other] **{ $count }** Turniersiege in { $game }
    }
title-of-league =
    { $count ->
        [one] **{ $count }** Ligatitel in { $game }
       *[other] **{ $count }** Ligatitel in { $game }
    }

champions-title = Champions
champions-rule = Champion eines Spiels ist, wer hier zuletzt einen Monat, ein Turnier oder eine Ligasaison darin gewonnen hat. Champions tragen auf dem Brett eine Krone.
champions-channel-about = Wo soll ich das Podest jedes Monats posten?
champions-no-channel = Nirgends
champions-months-posted = Das Podest jedes Monats erscheint in { $channel }.
champions-months-unposted = Ich kann das Podest jedes Monats posten.
champions-channel-deleted = Der Kanal für das Podest des Monats wurde gelöscht. Wähle einen anderen.
champions-channel-lacks = Für das Podest des Monats brauche ich in seinem Kanal diese Berechtigungen: { $permissions }.
champions-no-pictures = Mit „Dateien anhängen“ in diesem Kanal hätte das Podest ein Bild.
champions-role-about = Welche Rolle soll ich von Champion zu Champion weitergeben? Sie darf keine Berechtigungen haben.
champions-role-wanted = Mit der Berechtigung „Rollen verwalten“ könnte ich eine Rolle von Champion zu Champion weitergeben.
champions-role-would-add = Ich würde eine Rolle von Champion zu Champion weitergeben.
champions-role-held = Champions bekommen { $role }.
champions-no-role = Keine Rolle
champions-make-role = Neue Rolle anlegen
champions-role-name = Champion
champions-audit = Die Rolle des Champions
champions-left =
    { $count ->
        [one] { $player } hat den Server verlassen, darum konnte ich die Rolle nicht vergeben.
       *[other] { $player } haben den Server verlassen, darum konnte ich ihnen die Rolle nicht geben.
    }
champions-still-holding = Ein früherer Champion hat die Rolle noch. Um sie zu entziehen, brauche ich „Rollen verwalten“ und eine höhere Rolle.
refusal-champions-channel = In { $channel } kann ich nicht posten. Ich brauche dort diese Berechtigungen: { $permissions }.
refusal-champions-no-server = Discord zeigt mir diesen Server gerade nicht. Bitte versuche es später noch einmal.
refusal-role-no-permission = Ohne die Berechtigung „Rollen verwalten“ kann ich die Rolle nicht vergeben.
refusal-role-deleted = Die Rolle wurde gelöscht. Wähle eine andere, oder lass mich eine neue anlegen.
refusal-role-not-givable = Wer diese Rolle hat, bestimmt Discord selbst. Wähle eine andere.
refusal-role-too-high = Ich kann nur Rollen vergeben, die unter meiner stehen. Schiebe meine in der Rollenliste des Servers darüber.
refusal-role-powers = Die Rolle hat Berechtigungen, darum vergebe ich sie nicht. Entferne alle, oder lass mich eine neue Rolle anlegen.
refusal-role-overwrites = Ein Kanal hat eigene Berechtigungen für die Rolle, darum vergebe ich sie nicht. Entferne sie, oder lass mich eine neue Rolle anlegen.
refusal-role-unseen = Manche Kanäle sehe ich nicht, also kann ich nicht prüfen, ob die Rolle sie öffnet. Lass mich stattdessen eine neue Rolle anlegen.
refusal-role-not-yours = Nur wer die Rolle von Hand vergeben könnte, darf sie wählen. Du brauchst „Rollen verwalten“ und eine höhere Rolle.
refusal-role-not-made = Discord hat die Rolle nicht angelegt. Wenn der Server nicht schon zu viele hat, versuche es später noch einmal.
