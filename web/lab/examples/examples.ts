// The worked examples. The lab opens on the first.
import classic15 from './classic15.yaml';
import diplomacy from './diplomacy.yaml';
import italy from './italy.yaml';
import ownRole from './own_role.yaml';
import room from './room.yaml';

export const examples = [
  { text: classic15, name: ['Mafia: the classic fifteen', 'Mafia: los quince clásicos'] },
  { text: ownRole, name: ['Mafia: a role of your own', 'Mafia: un rol propio'] },
  { text: italy, name: ['Machiavelli: Italy in 1454', 'Machiavelli: Italia en 1454'] },
  { text: diplomacy, name: ['Diplomacy: the standard map', 'Diplomacy: el mapa clásico'] },
  { text: room, name: ['Fresa: a room to paint', 'Fresa: una sala para pintar'] },
] as const;
