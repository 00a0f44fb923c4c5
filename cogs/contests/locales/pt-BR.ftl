contest-thread = Mesa { $number }
stopped-absent = A partida foi anulada porque alguém não apareceu.
stopped-voided = Esta partida foi anulada. Ninguém vence.
stopped-overdue = A semana acabou antes desta partida.
refusal-organisers-only = Só quem tem a permissão Gerenciar eventos pode organizar isso.
refusal-contest-channel = É preciso um canal de texto comum, porque as partidas são jogadas em tópicos. Use o comando em um deles.
