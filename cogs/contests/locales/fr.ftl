contest-thread = Table { $number }
stopped-absent = La partie est annulée, car quelqu'un manque à l'appel.
stopped-voided = Cette partie a été annulée. Personne ne gagne.
stopped-overdue = La semaine s'est terminée avant cette partie.
refusal-organisers-only = Il faut la permission Gérer les événements pour organiser cela.
refusal-contest-channel = Il faut un salon textuel ordinaire, car les parties se jouent dans des fils. Utilises-y la commande.
