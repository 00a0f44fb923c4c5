contest-thread = Tisch { $number }
stopped-absent = Die Partie fällt aus, weil jemand nicht erschienen ist.
stopped-voided = Diese Partie wurde abgebrochen. Niemand gewinnt.
stopped-overdue = Die Woche war vor dieser Partie zu Ende.
refusal-organisers-only = Das kann nur leiten, wer die Berechtigung „Events verwalten“ hat.
refusal-contest-channel = Dafür braucht es einen normalen Textkanal, denn gespielt wird in Threads. Nutze den Befehl dort.
