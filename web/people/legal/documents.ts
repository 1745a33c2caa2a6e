export interface LegalDocument {
  title: string;
  sections: [heading: string, text: string][];
}

/** They describe what the software does. Whoever runs it should have them reviewed for their country. */
export const DOCUMENTS: Record<'privacy' | 'terms', LegalDocument> = {
  privacy: {
    title: 'Privacy Policy',
    sections: [
      [
        'What is kept',
        "Your name, contact details and settings. For a resident, also their personal details, their bed sensor's readings (heart rate, breathing, stress, movement and time in bed) and the alarms that these raised.",
      ],
      [
        'Why',
        'To let a care home watch over its residents, to tell staff when someone may need help, and to report on how residents are doing. Nightward shows no advertising and has no trackers.',
      ],
      [
        'Who can see it',
        "A resident's data is seen by the resident, the staff of their care home, the organisation that runs this service, and guests for as long as they are invited. Sign-ins, changes, exports and each opening of a resident's history are recorded in an audit log.",
      ],
      [
        'For how long',
        'Second-by-second readings are kept for 400 days unless another period has been set. Summaries and alarms are kept until the resident is deleted. Entries in the audit log, with the details that they recorded, remain after that.',
      ],
      [
        'In your browser',
        'One cookie keeps you signed in. Your profile and display choices are stored on this device, and logging out removes the profile.',
      ],
      [
        'Your choices',
        'To see, correct or delete what is held about you, ask your care home or the organisation that gave you your account.',
      ],
    ],
  },
  terms: {
    title: 'Terms and Conditions of Service',
    sections: [
      [
        'What the service is',
        'Nightward shows estimates from contactless bed sensors and raises alarms from them. It supports care. It does not replace checks in person, clinical judgement or an emergency call system.',
      ],
      [
        'Its limits',
        'Sensors, networks and email can fail, and an estimate can be wrong. If you are worried about someone, go to them or call for help, whatever the screen shows.',
      ],
      [
        'Your account',
        'It is yours alone. Keep the password secret, and tell your administrator at once if someone else may know it. What is done with your account is recorded under your name.',
      ],
      [
        "Residents' information",
        'Look only at what you need for their care, and share it only with those entitled to it. A care home is responsible for obtaining the consent that monitoring requires.',
      ],
      [
        'Ending access',
        'An administrator may suspend or delete an account at any time, and you may ask for yours to be closed. Any agreement between your care home and the organisation that runs this service also applies.',
      ],
    ],
  },
};
