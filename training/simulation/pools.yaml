# Model-written. Values for the text slots that many forms share; a comma separates them.
first_name: >-
  James, Olivia, Mohammed, Priya, Wei, Sofia, Kwame, Aisha, Liam, Yuki, Carlos, Ingrid, Dmitri, Fatima, Noah, Chloe, Tariq, Mei Ling, Oluwaseun, Siobhan, Raj, Elena,
  Hiroshi, Amara, Mateo, Zainab, Lars, Nia, Giovanni, Leila, Sven, Ananya, Declan, Rosa, Jin, Thandiwe, Pierre, Hannah, Ahmed, Keiko, Tom, Sam, Jo, Ben, Kate, Dave, Sue,
  Will, May, Mark, Grace, Bill, Rose, April, Pat, Max, Joy, Ivan, Agnieszka, Bartosz, Chidi, Ngozi, Emeka, Farid, Yasmin, Omar, Noor, Arjun, Deepa, Sanjay, Lakshmi, Minh,
  Linh, Ji-woo, Seo-yeon, Hana, Kenji, Aroha, Tane, Malia, Diego, Lucia, Camila, Joao, Beatriz, Andre, Amelie, Jean-Luc, Klaus, Greta, Anke, Niamh, Eoin, Rhys, Cerys, Angus,
  Isla, Freya, Oscar, Archie, Poppy, Tyrone, DeShawn, Latoya, Jamal, Brianna, Cody, Hunter, Madison, Earl, Dolores, Walter, Edith, Maureen, Nigel, Trevor, Gwen, Moshe, Rivka,
  Avi, Mehmet, Elif, Can, Nikos, Eleni, Zoltan, Katya, Oksana, Tendai, Sipho, Abebe, Makeda, Imran, Sadia, Reza, Shirin, Bao, Putri, Mary Jane, Anne-Marie, José, Zoë, Marcus,
  Victor, Nadia, Felix, Ruth, Colin, Denise, Theo, Imogen, Harvey, Bianca, Gus, Lena, Kofi, Ravi, Tess, Hugo, Marta, Owen, Paula, Stefan, Wanda, Xavier, Yusuf, Alice, Dan
surname: >-
  Smith, Patel, Nguyen, Garcia, Okafor, Kim, Chen, Kowalski, O'Brien, Johansson, Haddad, Tanaka, Singh, Rossi, Müller, Dubois, Ivanov, Mensah, Hernandez, Cohen, Khan, Ali,
  Jones, Williams, Brown, Taylor, Davies, Wilson, Evans, Walker, Wright, Green, Hall, Wood, Baker, King, Young, Day, Price, Cook, Long, Little, West, Church, Park, Lee, Wong,
  Zhang, Liu, Huang, Tran, Pham, Sato, Suzuki, Yamamoto, Choi, Sharma, Gupta, Reddy, Iyer, Chatterjee, Fernando, Rahman, Hussain, Begum, Al-Farsi, El Amrani, Yilmaz, Demir,
  Hosseini, Adeyemi, Eze, Boateng, Mwangi, Dlamini, Ndlovu, Tesfaye, Diallo, Silva, Santos, Oliveira, Lopez, Martinez, de la Cruz, Ramirez, Vargas, Bianchi, Esposito, Moreau,
  Lefevre, van der Berg, de Vries, Schmidt, Becker, Novak, Horvath, Popescu, Petrenko, Nowak, Papadopoulos, Lindqvist, Hansen, Virtanen, McDonald, MacLeod, Murphy, Gallagher,
  Llewellyn, Pritchard, Smith-Jones, Ashworth, Pemberton, Whitfield, Thackeray, Goldberg, Friedman, Jackson, Washington, Robinson, Carter, Bell, Fox, Stone, Ngata, Kealoha,
  Reyes, Bautista, Santoso, Abbott, Fletcher, Holloway, Underwood, Marsh, Quinn, Doyle, Barnes, Sutton, Lambert, Fraser, Booth, Kaur, Costa, Weber, Larsen, Osei, Malik
title: Mr, Mrs, Ms, Dr, Miss
street: >-
  High, Station, Church, Mill, Victoria, Park, Oak, Maple, Elm, Cedar, Willow, Birch, Chestnut, Main, Market, Bridge, Castle, Queen, King, Albert, George, London, York, Canal,
  Harbour, River, Lake, Hill, Meadow, Orchard, Spring, Sunset, Highland, Forest, Washington, Lincoln, Jefferson, Franklin, Madison, Grant, Union, Liberty, College, School,
  Chapel, Abbey, Priory, Manor, Windmill, Quarry, Foundry, Tanner, Weaver, Cooper, Kingfisher, Heron, Primrose, Bluebell, Lavender, Juniper, Magnolia, Sycamore, Alder, Hawthorn,
  North Shore, West End, Old Kent, St John's, Fox Hollow, Pine Ridge, Cherry Tree, Bay View, Mission, Alameda, Prospect, Fairview, Clarence, Wellington, Nelson, 5th, 12th, 42nd
street_kind: Street, Street, Road, Road, Avenue, Lane, Drive, Close, Way, Court, Place, Crescent, Terrace, Gardens, Boulevard, St, Rd, Ave, Row, Square, Grove
city: >-
  London, Manchester, Leeds, Bristol, Glasgow, Edinburgh, Cardiff, Belfast, Dublin, Cork, Liverpool, Sheffield, Nottingham, Newcastle, Brighton, Reading, Bath, York, Hull, Derby,
  Norwich, Exeter, Swansea, Aberdeen, Inverness, Milton Keynes, Stoke-on-Trent, St Albans, Tunbridge Wells, Leamington Spa, New York, Los Angeles, Chicago, Houston, Phoenix,
  Philadelphia, San Antonio, San Diego, Dallas, Austin, Seattle, Denver, Boston, Nashville, Portland, Las Vegas, Memphis, Baltimore, Milwaukee, Albuquerque, Tucson, Omaha, Miami,
  Salt Lake City, Kansas City, New Orleans, St Louis, Ann Arbor, Santa Fe, Des Moines, Boise, Toronto, Vancouver, Montreal, Calgary, Halifax, Sydney, Melbourne, Perth, Brisbane,
  Auckland, Wellington, Paris, Lyon, Nice, Berlin, Munich, Hamburg, Madrid, Seville, Lisbon, Porto, Rome, Milan, Naples, Amsterdam, Antwerp, Zurich, Vienna, Prague, Krakow,
  Budapest, Athens, Oslo, Stockholm, Helsinki, Istanbul, Cairo, Marrakesh, Lagos, Accra, Nairobi, Cape Town, Dubai, Tel Aviv, Mumbai, Delhi, Bangalore, Karachi, Dhaka, Bangkok,
  Hanoi, Kuala Lumpur, Singapore, Jakarta, Manila, Hong Kong, Shanghai, Seoul, Tokyo, Osaka, Mexico City, Bogota, Lima, Santiago, Buenos Aires, Rio de Janeiro, São Paulo
country: >-
  France, Spain, Italy, Germany, Portugal, Greece, Ireland, Poland, Norway, Sweden, Denmark, Finland, Iceland, Belgium, Austria, Switzerland, Croatia, Romania, Ukraine, Turkey,
  Morocco, Egypt, Nigeria, Ghana, Kenya, Tanzania, South Africa, Ethiopia, India, Pakistan, Bangladesh, Sri Lanka, Nepal, China, Japan, South Korea, Vietnam, Thailand, Malaysia,
  Indonesia, Australia, New Zealand, Fiji, Canada, Mexico, Cuba, Jamaica, Costa Rica, Brazil, Argentina, Chile, Peru, Colombia, Saudi Arabia, Jordan, Qatar, Scotland, Wales,
  Trinidad and Tobago, Czechia, Hungary, Cyprus, Malta, Uganda, Ecuador, Papua New Guinea, USA, UK
company: >-
  Northwind, Bluebird, Redwood, Apex, Summit, Harbour, Ironbridge, Silverline, Greenfield, Brightside, Oakmont, Keystone, Pinnacle, Lakeshore, Copperleaf, Meridian, Halcyon, Vertex,
  Kestrel, Foxglove, Stonegate, Evergreen, Blue Heron, Red Kite, Three Rivers, First Choice, Golden Gate, North Star, Tidewater, Larkspur, Quantum, Nimbus, Orbit, Atlas, Juniper,
  Beacon, Crestview, Millbrook, Sunrise, Metro, Allied, Premier, Zenith, Cobalt, Amber, Pioneer, Sterling, Trident, Willow, A1
company_kind: >-
  Ltd, Inc, LLC, Group, Holdings, Partners, Logistics, Foods, Engineering, Consulting, Media, Labs, Systems, Trading, Services, Solutions, Motors, Energy, Design, Construction,
  & Sons, & Co, Industries, Supplies, Capital, Health, Studios, International
postcode: "A# #AA, AA# #AA, AA## #AA, A## #AA, AA##AA, #####, #####, #####, A#A #A#, ####"
syllable: >-
  al, an, ar, bel, bor, bran, ca, cor, da, del, dor, el, en, fa, fen, gal, gor, ha, hol, is, ja, ka, kel, kin, la, len, lo, ma, mar, mi, mon, na, nor, o, pa, pel, qui, ra, ren,
  ri, ros, sa, sel, sha, ta, tor, tu, u, va, ven, wick, win, ya, zan, zo, ton, ley, by, ford
# Slots named by one of these words could be filled by almost any dialogue, so they never serve as distractors.
generic: >-
  name, names, note, notes, reason, item, items, type, kind, topic, subject, description, details, message, comment, comments, location, place, where, venue, destination, service,
  services, issue, problem, purpose, category, request, title, text, what, product, products, job, task, query, area, action, urgent, urgency, priority, event, occasion, activity,
  mode, option, options, extras, order, goal, ref, reference, number, id, code, no, day, days, when, time, slot, size, level, from, to, stop, site, address, new, first
