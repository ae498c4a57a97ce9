import { at } from '@spellkeeper/decider';
import type { SampleTeam } from '../clubs/founding';

// Every name here is invented. The two lists of bots' names have lengths with no common factor, so pairs do not repeat.
const CLUBS =
  `Alderwick Brackenmoor Cindermere Dunmarrow Eldersey Fenwhistle Gallowmere Hexley Inkberry Juniperhithe
  Kettlecombe Larkspire Mistlethorpe Nettlebourne Owlsbridge Pendlemarsh Quillhaven Ravensmead Sallowby Thornwick Umberfield
  Vervain Wrenhollow Yarrowgate Ashenleigh Barrowlight Crowsfoot Dimmerdale Embercote Foxglen`.split(/\s+/);
const TEAMS = 'Owls Scribes Adders Lanterns Ravens Alchemists Hares Conjurors Moths Wyverns Stargazers'.split(
  ' ',
);
const FIRST_NAMES =
  `Agnes Barnaby Cordelia Dunstan Elspeth Fergus Gwenllian Hamish Isolde Jasper Keziah Leofric Maud Nkechi
  Osric Perpetua Quentin Rohini Silas Tamsin Ulric Verity Wendell Xanthe Yusuf Zillah Ambrose Bronwen Caspar`.split(
    /\s+/,
  );
const SURNAMES =
  `Thistlewood Marrowby Quillfeather Ashgrove Pennywhistle Underbough Crake Tallowmere Brightwater Hobnail
  Larkin-Frost Mossop Wintergreen Fairweather Rookwood Candlewick Sedgemoor Nightjar Oakapple Birdlime Goodbarrow Inkpen
  Dunnock Foxley Greymantle Hazeldine Juniper Kettleby Lovage Meadowsweet Pellitory`.split(/\s+/);

/** Each team has a reserve, who is free to moderate. Every third club fields a second team. */
export function sampleTeams(count: number, players: number): SampleTeam[] {
  const size = players + 1;
  return Array.from({ length: count }, (_, team) => {
    const town = at(CLUBS, team - Math.floor((team + 1) / 4));
    return {
      name: `${town} ${inTurn(TEAMS, team)}`,
      clubName: `${town} Word Club`,
      bots: Array.from({ length: size }, (_, place) => botName(team * size + place)),
    };
  });
}

function botName(index: number): string {
  // The largest samples use every pair, and go round again with a middle initial.
  const lap = Math.floor(index / (FIRST_NAMES.length * SURNAMES.length));
  const initial = lap > 0 ? ` ${inTurn(FIRST_NAMES, lap).charAt(0)}.` : '';
  return `${inTurn(FIRST_NAMES, index * 7)}${initial} ${inTurn(SURNAMES, index)}`;
}

function inTurn(names: readonly string[], index: number): string {
  return at(names, index % names.length);
}
