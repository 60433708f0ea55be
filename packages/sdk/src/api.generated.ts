// Written by `npm run generate` from the OpenAPI document. Do not edit.
export interface paths {
    "/api/v1/learner-tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mint a 15-minute token for one person, who becomes a member on first use
         * @description An API key needs the scope `tokens:create`.
         */
        post: operations["createLearnerToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List members
         * @description An API key needs the scope `members:read`.
         */
        get: operations["listMembers"];
        /**
         * Add or update the member with this externalId, inviting nobody new
         * @description An API key needs the scope `members:write`.
         */
        put: operations["saveMember"];
        /**
         * Add someone, taking a seat, and invite them if they have an address
         * @description An API key needs the scope `members:write`.
         */
        post: operations["createMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a member's whole record
         * @description An API key needs the scope `records:read`.
         */
        get: operations["getMember"];
        put?: never;
        post?: never;
        /**
         * Erase a member, with their record and certificates
         * @description An API key needs the scope `members:write`.
         */
        delete: operations["deleteMember"];
        options?: never;
        head?: never;
        /**
         * Change a member's details
         * @description An API key needs the scope `members:write`.
         */
        patch: operations["changeMember"];
        trace?: never;
    };
    "/api/v1/members/{memberId}/absence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set when a member is away, in place of any dates that they have
         * @description An API key needs the scope `members:write`.
         */
        put: operations["setAbsence"];
        post?: never;
        /**
         * Mark a member as back from today, or cancel time away that is still to come
         * @description An API key needs the scope `members:write`.
         */
        delete: operations["endAbsence"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/course-resets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a new cycle of one course, or of all
         * @description Earlier work stays as history. An API key needs the scope `members:write`.
         */
        post: operations["resetMemberCourses"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/deactivate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a member's access, and free their seat
         * @description An API key needs the scope `members:write`.
         */
        post: operations["deactivateMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download every member, in a form that imports again
         * @description An API key needs the scope `members:read`.
         */
        get: operations["exportMembers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List groups, in order of name
         * @description An API key needs the scope `members:read`.
         */
        get: operations["listGroups"];
        put?: never;
        /**
         * Create an empty list, or a group by rule
         * @description An API key needs the scope `members:write`.
         */
        post: operations["createGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/{groupId}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Make a list hold just these members
         * @description Anyone deactivated stays in it. An API key needs the scope `members:write`.
         */
        put: operations["setGroupMembers"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview or import a staff list: CSV, TSV or XLSX
         * @description An API key needs the scope `members:write`.
         */
        post: operations["importMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/faults": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a staff list's faulty rows, to mend
         * @description An API key needs the scope `members:write`.
         */
        post: operations["getImportFaults"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See how far an import of the last hour has got
         * @description An API key needs the scope `members:write`.
         */
        get: operations["getImportProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download an empty staff list
         * @description An API key needs the scope `members:write`.
         */
        get: operations["getImportTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/undoable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the imports of the last 30 days that can be undone
         * @description An API key needs the scope `members:write`.
         */
        get: operations["listUndoableImports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/{importId}/undo-deactivations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reactivate everyone whom an import deactivated
         * @description An API key needs the scope `members:write`.
         */
        post: operations["undoImportDeactivations"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/{importId}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back all that an import did
         * @description An API key needs the scope `members:write`.
         */
        post: operations["undoImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what is remembered about headings, status words and dates
         * @description An API key needs the scope `members:write`.
         */
        get: operations["listImportChoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/choices/{choiceId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Forget a remembered choice
         * @description An API key needs the scope `members:write`.
         */
        delete: operations["forgetImportChoice"];
        options?: never;
        head?: never;
        /**
         * Change a remembered choice
         * @description An API key needs the scope `members:write`.
         */
        patch: operations["changeImportChoice"];
        trace?: never;
    };
    "/api/v1/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List members' progress in each course that they have opened
         * @description An API key needs the scope `records:read`.
         */
        get: operations["listProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/compliance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Say whether a member has done what is asked of them
         * @description An API key needs the scope `records:read`.
         */
        get: operations["getMemberCompliance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/certificates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the organisation's certificates
         * @description An API key needs the scope `records:read`.
         */
        get: operations["listAllCertificates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/certificates/{certificateId}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a member's certificate
         * @description An API key needs the scope `records:read`.
         */
        get: operations["downloadMemberCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the learner's progress */
        get: operations["getProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/courses/{courseId}/modules/{moduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a module, without answers */
        get: operations["getModule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/courses/{courseId}/modules/{moduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get where the learner stands in a module */
        get: operations["getModuleState"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/courses/{courseId}/modules/{moduleId}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record something that the learner did
         * @description It is safe to repeat.
         */
        post: operations["act"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/courses/{courseId}/modules/{moduleId}/practice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Practise a module's questions
         * @description Nothing is stored: send back the last reply's `saved`.
         */
        post: operations["practise"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/refreshers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Begin or resume the refresher that is due */
        post: operations["startRefresher"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/refreshers/{refresherId}/answers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answer its next question
         * @description The first answer stands.
         */
        post: operations["answerRefresher"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/certificates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the learner's certificates, newest first */
        get: operations["listCertificates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/certificates/{certificateId}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a certificate as an A5 PDF */
        get: operations["downloadCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/brand": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the learner's brand */
        get: operations["getBrand"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give the name of a learner who came with none */
        post: operations["giveName"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/sign-out": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the session that minted this token
         * @description A token from an API key has none.
         */
        post: operations["signOutLearner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/courses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the courses */
        get: operations["getCatalogue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/brands/{organisationId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an organisation's brand, without its signatory and contact */
        get: operations["getPublicBrand"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/pricing/quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Price a subscription */
        get: operations["getQuote"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/preview/courses/{courseId}/modules/{moduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a free module */
        get: operations["previewModule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/preview/courses/{courseId}/modules/{moduleId}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Act in a free module
         * @description Nothing is stored: send back the last reply's `saved`.
         */
        post: operations["previewAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/preview/courses/{courseId}/modules/{moduleId}/practice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Practise a free module's questions
         * @description Nothing is stored: send back the last reply's `saved`.
         */
        post: operations["previewPractise"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/demo/courses/{courseId}/modules/{moduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a module of the demo */
        get: operations["demoModule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/demo/courses/{courseId}/modules/{moduleId}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Act in a module of the demo
         * @description Nothing is stored: send back the last reply's `saved`.
         */
        post: operations["demoAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/scorm/learner-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mint a 15-minute token that opens one attempt at the package's course */
        post: operations["createScormLearnerToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/scorm/brand": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a SCORM package's brand */
        get: operations["getScormBrand"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/scorm/courses/{courseId}/modules/{moduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a module of a SCORM package's preview */
        get: operations["scormModule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/scorm/courses/{courseId}/modules/{moduleId}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Act in a module of a SCORM package's preview
         * @description Nothing is stored: send back the last reply's `saved`.
         */
        post: operations["scormAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get who is signed in, if anyone
         * @description This does not count as activity.
         */
        get: operations["getSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your sessions, of which there are at most three */
        get: operations["listSessions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the database answers */
        get: operations["checkHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    "webhook.test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * webhook.test
         * @description An admin sent a test from the console.
         */
        post: operations["onWebhookTestEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "module.completed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * module.completed
         * @description A member passed a module's quiz, for the first time in this cycle.
         */
        post: operations["onModuleCompletedEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "course.completed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * course.completed
         * @description A member finished the last module of a course.
         */
        post: operations["onCourseCompletedEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "course.reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * course.reset
         * @description A new cycle began, by hand or on schedule.
         */
        post: operations["onCourseResetEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "certificate.issued": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * certificate.issued
         * @description A certificate was issued for one course, or for them all.
         */
        post: operations["onCertificateIssuedEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "certificate.corrected": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * certificate.corrected
         * @description An admin corrected the name on a certificate.
         */
        post: operations["onCertificateCorrectedEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "member.created": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * member.created
         * @description Someone was added or invited, or arrived for the first time.
         */
        post: operations["onMemberCreatedEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "member.updated": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * member.updated
         * @description A member's details or groups changed, or they accepted an invitation.
         */
        post: operations["onMemberUpdatedEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "member.deactivated": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * member.deactivated
         * @description A member's access ended. Their record is kept.
         */
        post: operations["onMemberDeactivatedEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "member.reactivated": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * member.reactivated
         * @description An admin restored a member's access.
         */
        post: operations["onMemberReactivatedEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "member.merged": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * member.merged
         * @description A duplicate was folded into this member, and no longer exists.
         */
        post: operations["onMemberMergedEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "member.deleted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * member.deleted
         * @description A member was erased. Only their ids are sent.
         */
        post: operations["onMemberDeletedEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /** @description An admin sent a test from the console. */
        WebhookTestEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "webhook.test";
            /** Format: date-time */
            timestamp: string;
            data: Record<string, never>;
        };
        /** @description A member passed a module's quiz, for the first time in this cycle. */
        ModuleCompletedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "module.completed";
            /** Format: date-time */
            timestamp: string;
            data: {
                member: components["schemas"]["WebhookMember"];
                courseId: string;
                cycle: number;
                moduleId: string;
                /** @description The percentage that passed the quiz. */
                score: number | null;
            };
        };
        /** @description The member as the event left them. */
        WebhookMember: {
            id: string;
            externalId: string | null;
            name: string;
            email: string | null;
            /** @enum {string} */
            role: "employee" | "manager" | "viewer" | "admin" | "quinl";
            /** @enum {string} */
            status: "active" | "invited" | "deactivated";
            /** @description Time away that is under way or still to come. */
            absence?: {
                /** Format: date */
                from: string;
                /**
                 * Format: date
                 * @description The last day away, if it is known.
                 */
                until: string | null;
            } | null;
            department: string | null;
            jobTitle?: string | null;
            location?: string | null;
            /** Format: date */
            startsOn?: string | null;
            /** Format: date */
            endsOn?: string | null;
            language?: string | null;
            staffNumber?: string | null;
            trains?: boolean;
            managerId: string | null;
            /** @description Missing only from events older than groups. */
            groups?: components["schemas"]["GroupRef"][];
        };
        GroupRef: {
            id: string;
            name: string;
        };
        /** @description A member finished the last module of a course. */
        CourseCompletedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "course.completed";
            /** Format: date-time */
            timestamp: string;
            data: {
                member: components["schemas"]["WebhookMember"];
                courseId: string;
                cycle: number;
            };
        };
        /** @description A new cycle began, by hand or on schedule. */
        CourseResetEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "course.reset";
            /** Format: date-time */
            timestamp: string;
            /** @description `cycle` is the one now beginning. */
            data: {
                member: components["schemas"]["WebhookMember"];
                courseId: string;
                cycle: number;
            };
        };
        /** @description A certificate was issued for one course, or for them all. */
        CertificateIssuedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "certificate.issued";
            /** Format: date-time */
            timestamp: string;
            data: {
                member: components["schemas"]["WebhookMember"];
                certificate: components["schemas"]["Certificate"];
            };
        };
        Certificate: {
            id: string;
            number: string;
            courseId: string | null;
            title: string;
            name: string;
            /** Format: date-time */
            issuedAt: string;
            verifyUrl: string;
        };
        /** @description An admin corrected the name on a certificate. */
        CertificateCorrectedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "certificate.corrected";
            /** Format: date-time */
            timestamp: string;
            data: {
                member: components["schemas"]["WebhookMember"];
                certificate: components["schemas"]["Certificate"];
            };
        };
        /** @description Someone was added or invited, or arrived for the first time. */
        MemberCreatedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member.created";
            /** Format: date-time */
            timestamp: string;
            data: {
                member: components["schemas"]["WebhookMember"];
            };
        };
        /** @description A member's details or groups changed, or they accepted an invitation. */
        MemberUpdatedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member.updated";
            /** Format: date-time */
            timestamp: string;
            data: {
                member: components["schemas"]["WebhookMember"];
            };
        };
        /** @description A member's access ended. Their record is kept. */
        MemberDeactivatedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member.deactivated";
            /** Format: date-time */
            timestamp: string;
            data: {
                member: components["schemas"]["WebhookMember"];
            };
        };
        /** @description An admin restored a member's access. */
        MemberReactivatedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member.reactivated";
            /** Format: date-time */
            timestamp: string;
            data: {
                member: components["schemas"]["WebhookMember"];
            };
        };
        /** @description A duplicate was folded into this member, and no longer exists. */
        MemberMergedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member.merged";
            /** Format: date-time */
            timestamp: string;
            data: {
                member: components["schemas"]["WebhookMember"];
                duplicate: {
                    id: string;
                    externalId: string | null;
                };
            };
        };
        /** @description A member was erased. Only their ids are sent. */
        MemberDeletedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "member.deleted";
            /** Format: date-time */
            timestamp: string;
            data: {
                member: {
                    id: string;
                    externalId: string | null;
                };
            };
        };
        /** @enum {string} */
        ErrorCode: "INVALID_REQUEST" | "PREVIEW_STATE_INVALID" | "LINK_INVALID" | "CAPTCHA_REQUIRED" | "CAPTCHA_INCORRECT" | "CARD_BACKUP_REQUIRED" | "SECURITY_CHECK_FAILED" | "SIGNATURE_INVALID" | "LOGO_INVALID" | "INVALID_CREDENTIALS" | "CARD_INVALID" | "KEY_INVALID" | "KEY_REVOKED" | "KEY_EXPOSED" | "PACKAGE_REVOKED" | "TOKEN_INVALID" | "TOKEN_EXPIRED" | "SIGN_IN_REQUIRED" | "EMAIL_NOT_VERIFIED" | "MFA_REQUIRED" | "CONSENT_REQUIRED" | "PASSWORD_RESET_REQUIRED" | "PERMISSION_DENIED" | "CROSS_SITE_REQUEST" | "NOT_A_MEMBER" | "SCOPE_MISSING" | "ORIGIN_NOT_ALLOWED" | "MEMBER_DEACTIVATED" | "NOT_A_LEARNER" | "SUBSCRIPTION_LAPSED" | "NOT_FOUND" | "COURSE_NOT_FOUND" | "MODULE_NOT_FOUND" | "NO_SEATS" | "SEATS_IN_USE" | "STALE_CYCLE" | "EMAIL_TAKEN" | "STAFF_NUMBER_TAKEN" | "ALREADY_MEMBER" | "LAST_ADMIN" | "LIMIT_REACHED" | "ALREADY_REGISTERED" | "MERGE_REFUSED" | "ALREADY_ASSIGNED" | "NAME_TAKEN" | "SKIPPED" | "NO_REFRESHER" | "NO_CARDS" | "SHEET_OUT_OF_DATE" | "IMPORT_REFUSED" | "NAME_REQUIRED" | "ALREADY_NAMED" | "MFA_NOT_ENROLLED" | "RECOVERY_CODES_CHANGED" | "ALREADY_SUBSCRIBED" | "PAYMENT_PENDING" | "BILLING_UNAVAILABLE" | "NOT_PAID_ONLINE" | "PAID_ONLINE" | "REFUND_REFUSED" | "PAYMENT_REFUSED" | "OFFER_EXPIRED" | "LINK_EXPIRED" | "LINK_USED" | "BODY_TOO_LARGE" | "FILE_TOO_LARGE" | "FILE_UNREADABLE" | "MFA_CODE_INVALID" | "PASSWORD_INCORRECT" | "PASSWORD_UNCHANGED" | "PIN_INCORRECT" | "PIN_TOO_EASY" | "RATE_LIMITED" | "INTERNAL_ERROR" | "PAYMENTS_FAILING" | "DATABASE_BUSY" | "STORAGE_FULL" | "OVERLOADED" | "TIMED_OUT" | "SHUTTING_DOWN" | "STEP_NOT_FOUND" | "ITEM_NOT_FOUND" | "OPTION_NOT_FOUND" | "ATTEMPT_NOT_FOUND" | "STEP_LOCKED" | "STEP_INCOMPLETE" | "OUT_OF_ORDER" | "QUESTION_NOT_ASKED" | "ALREADY_ANSWERED" | "ATTEMPT_OPEN" | "TOO_SOON";
        WebhookEvent: components["schemas"]["WebhookTestEvent"] | components["schemas"]["ModuleCompletedEvent"] | components["schemas"]["CourseCompletedEvent"] | components["schemas"]["CourseResetEvent"] | components["schemas"]["CertificateIssuedEvent"] | components["schemas"]["CertificateCorrectedEvent"] | components["schemas"]["MemberCreatedEvent"] | components["schemas"]["MemberUpdatedEvent"] | components["schemas"]["MemberDeactivatedEvent"] | components["schemas"]["MemberReactivatedEvent"] | components["schemas"]["MemberMergedEvent"] | components["schemas"]["MemberDeletedEvent"];
        LearnerToken: {
            token: string;
            /** Format: date-time */
            expiresAt: string;
        };
        Error: {
            error: {
                code: string;
                message: string;
                requestId: string;
                /** Format: date-time */
                timestamp: string;
            };
        };
        Learner: {
            /** @description The person's permanent id in your system. Letter case matters. */
            externalId: string | number;
            /** @description Up to 100 characters, in any script. */
            name: string;
            /** @description One that is not a valid address is left out. */
            email?: string | null;
        };
        ListMembersReply: {
            rows: components["schemas"]["Member"][];
            total: number;
            page: number;
            pageSize: number;
        };
        Member: {
            id: string;
            /** @description Their id in your own systems. */
            externalId: string | null;
            name: string;
            email: string | null;
            /** @enum {string} */
            role: "employee" | "manager" | "viewer" | "admin" | "quinl";
            /** @description False for a viewer who takes no training or seat. */
            trains: boolean;
            /** @enum {string} */
            status: "active" | "invited" | "deactivated";
            department: string | null;
            jobTitle: string | null;
            location: string | null;
            /** Format: date */
            startsOn: string | null;
            /** Format: date */
            endsOn: string | null;
            language: string | null;
            staffNumber: string | null;
            manager: {
                id: string;
                name: string;
            } | null;
            groups: components["schemas"]["GroupRef"][];
            /** @description Whether they have a sign-in on this site. */
            isVerified: boolean;
            /** @description If so, only they can change their address. */
            hasSignedIn: boolean;
            /** @description A new address that they have yet to confirm. */
            proposedEmail: string | null;
            /**
             * Format: date-time
             * @description When they were deactivated.
             */
            leftAt: string | null;
            hasMfa: boolean;
            /** @description Whether they have a printed sign-in card. */
            hasCard: boolean;
            /** @description Time away that is under way or still to come. */
            absence: {
                /** Format: date */
                from: string;
                /**
                 * Format: date
                 * @description The last day away, if it is known.
                 */
                until: string | null;
            } | null;
            /** @description Whether they are away today. */
            isAway: boolean;
            /** @enum {string} */
            progress: "not-started" | "in-progress" | "completed";
            completedModules: number;
            totalModules: number;
            percent: number;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description Of their details, not their progress.
             */
            changedAt: string;
            /** Format: date-time */
            lastActiveAt: string | null;
        };
        MemberRecord: {
            member: components["schemas"]["Member"];
            /**
             * Format: date
             * @description The date in the organisation's time zone.
             */
            today: string;
            /** @description For a leaver, where the organisation has a retention period. */
            erasure: {
                /**
                 * Format: date
                 * @description Until the admins are notified, the earliest it could be.
                 */
                on: string;
                isNotified: boolean;
            } | null;
            courses: {
                courseId: string;
                title: string;
                totalModules: number;
                autoReset: {
                    /** @enum {string} */
                    interval: "none" | "3months" | "6months" | "9months" | "12months" | "daily" | "weekly" | "monthly" | "quarterly" | "yearly" | "never";
                    /** @enum {string} */
                    setBy: "course" | "team" | "organisation";
                    /** Format: date-time */
                    dueAt: string | null;
                };
                /** @description The current one first. */
                cycles: {
                    cycle: number;
                    completedModules: number;
                    /** Format: date-time */
                    startedAt: string | null;
                    /** Format: date-time */
                    completedAt: string | null;
                    /**
                     * Format: date-time
                     * @description When it was reset. Null for the current cycle.
                     */
                    endedAt: string | null;
                    modules: {
                        moduleId: string;
                        title: string;
                        percent: number;
                        bestScore: number | null;
                        /** Format: date-time */
                        completedAt: string | null;
                        /** @enum {string|null} */
                        video: "watched" | "transcript" | "unavailable" | null;
                        /**
                         * @description Set where it was passed in a SCORM package, which cannot prove who someone is, or by a sign-in card.
                         * @enum {string|null}
                         */
                        via: "scorm" | "card" | null;
                        attempts: {
                            /** Format: date-time */
                            startedAt: string | null;
                            /** Format: date-time */
                            finishedAt: string | null;
                            score: number | null;
                            passed: boolean | null;
                        }[];
                    }[];
                }[];
            }[];
            certificates: components["schemas"]["Certificate"][];
            identities: {
                kind: string;
                issuer: string;
                subject: string;
                /** Format: date-time */
                createdAt: string | null;
            }[];
        };
        MemberDetails: {
            /** @description The person's permanent id in your system. Letter case matters. */
            externalId: string | number;
            /** @description Up to 100 characters, in any script. */
            name: string;
            email?: string | null;
            /** @enum {string} */
            role?: "employee" | "manager";
            department?: string | null;
            jobTitle?: string | null;
            location?: string | null;
            /**
             * Format: date
             * @description Their first day. Mail and training wait for it.
             */
            startsOn?: string | null;
            /**
             * Format: date
             * @description Their last day. They are deactivated the day after.
             */
            endsOn?: string | null;
            /** @description A BCP 47 tag, such as `cy`. */
            language?: string | null;
            staffNumber?: string | null;
            managerId?: string | null;
        };
        CreateMemberRequest: {
            /** @description Up to 100 characters, in any script. */
            firstName: string;
            /** @description Up to 100 characters, in any script. */
            lastName: string;
            /** @description Without one, give a `staffNumber`. They are then active, and sent nothing. */
            email?: string | null;
            /** @description Temporary, and optional. */
            password?: string;
            /**
             * @default employee
             * @enum {string}
             */
            role: "employee" | "manager" | "viewer" | "admin";
            department?: string | null;
            jobTitle?: string | null;
            location?: string | null;
            /**
             * Format: date
             * @description Their first day. Mail and training wait for it.
             */
            startsOn?: string | null;
            /**
             * Format: date
             * @description Their last day. They are deactivated the day after.
             */
            endsOn?: string | null;
            /** @description A BCP 47 tag, such as `cy`. */
            language?: string | null;
            staffNumber?: string | null;
            managerId?: string | null;
        };
        ChangeMemberRequest: {
            /** @description Up to 100 characters, in any script. */
            name?: string;
            /** @description Refused once they have logged in with theirs. Older links stop working. */
            email?: string | null;
            /** @enum {string} */
            role?: "employee" | "manager" | "viewer" | "admin";
            department?: string | null;
            jobTitle?: string | null;
            location?: string | null;
            /**
             * Format: date
             * @description Their first day. Mail and training wait for it.
             */
            startsOn?: string | null;
            /**
             * Format: date
             * @description Their last day. They are deactivated the day after.
             */
            endsOn?: string | null;
            /** @description A BCP 47 tag, such as `cy`. */
            language?: string | null;
            staffNumber?: string | null;
            managerId?: string | null;
        };
        AbsenceDates: {
            /**
             * Format: date
             * @description The first day away. Days before today do not count.
             */
            from: string;
            /**
             * Format: date
             * @description The last day away, or null if it is not known.
             * @default null
             */
            until: string | null;
        };
        ResetMemberCoursesReply: {
            reset: number;
        };
        ResetMemberCoursesRequest: {
            courseId?: string;
        };
        Done: {
            /** @enum {boolean} */
            ok: true;
        };
        ListGroupsReply: {
            groups: components["schemas"]["Group"][];
        };
        Group: {
            id: string;
            name: string;
            /** @description Null for a list. */
            rule: {
                /** @enum {string} */
                match: "all" | "any";
                conditions: ({
                    /** @enum {string} */
                    field: "department" | "location" | "jobTitle" | "language";
                    /** @enum {string} */
                    test: "is" | "is-not" | "contains";
                    values: string[];
                } | {
                    /** @enum {string} */
                    field: "startsOn" | "endsOn";
                    /** @enum {string} */
                    test: "before" | "after";
                    /** Format: date */
                    day: string;
                } | {
                    /** @enum {string} */
                    field: "startsOn" | "endsOn";
                    /** @enum {string} */
                    test: "in-last" | "in-next";
                    days: number;
                } | {
                    /** @enum {string} */
                    field: "department" | "location" | "jobTitle" | "language" | "startsOn" | "endsOn";
                    /** @enum {string} */
                    test: "is-set" | "is-empty";
                })[];
            } | null;
            /** @description How many are in it, leaving out anyone deactivated. */
            people: number;
            /** Format: date-time */
            createdAt: string;
        };
        CreateGroupRequest: {
            name: string;
            rule?: components["schemas"]["GroupRule"];
        };
        GroupRule: {
            /** @enum {string} */
            match: "all" | "any";
            conditions: ({
                /** @enum {string} */
                field: "department" | "location" | "jobTitle" | "language";
                /** @enum {string} */
                test: "is" | "is-not" | "contains";
                values: string[];
            } | {
                /** @enum {string} */
                field: "startsOn" | "endsOn";
                /** @enum {string} */
                test: "before" | "after";
                /** Format: date */
                day: string;
            } | {
                /** @enum {string} */
                field: "startsOn" | "endsOn";
                /** @enum {string} */
                test: "in-last" | "in-next";
                days: number;
            } | {
                /** @enum {string} */
                field: "department" | "location" | "jobTitle" | "language" | "startsOn" | "endsOn";
                /** @enum {string} */
                test: "is-set" | "is-empty";
            })[];
        } | null;
        SetGroupMembersReply: {
            added: number;
            removed: number;
            /** @description The admins and viewers whom a key left as they were. */
            skipped: string[];
        };
        SetGroupMembersRequest: {
            memberIds: string[];
        };
        MemberImport: {
            /** @description Given once it has been applied, unless it changed nothing. */
            id?: string;
            file: {
                /** @enum {string} */
                format: "csv" | "xlsx";
                encoding?: string;
                sheet?: string;
                sheets?: string[];
                headingLine: number | null;
                /**
                 * @description Left out until `dateOrder` settles a file that holds both kinds.
                 * @enum {string}
                 */
                dateOrder?: "day-first" | "month-first";
                mixesDates: boolean;
            };
            columns: {
                heading: string;
                /** @enum {string|null} */
                field: "firstName" | "lastName" | "fullName" | "preferredName" | "email" | "signInName" | "directoryId" | "accountType" | "role" | "department" | "jobTitle" | "location" | "staffNumber" | "manager" | "managerFirstName" | "managerLastName" | "startsOn" | "endsOn" | "language" | "groups" | "status" | "blocked" | "away" | "memberId" | null;
                sample: string;
                /** @description Its heading is neither a usual one nor remembered. */
                isUnknown: boolean;
            }[];
            /** @description The words in its status columns, unknown ones first. One that means away is listed only in a dry run, and only if that was chosen. */
            statusWords: {
                word: string;
                /** @description Names it in `statuses`. */
                key: string;
                /** @enum {string|null} */
                meaning: "at-work" | "away" | "left" | null;
                /** @description The organisation gave it that meaning. */
                isChosen: boolean;
                rows: number;
            }[];
            /** @description Every row that is not faulty, as the import leaves that person. */
            rows: {
                line: number;
                firstName: string;
                lastName: string;
                email: string | null;
                /** @enum {string} */
                role: "employee" | "manager" | "viewer" | "admin" | "quinl";
                department: string | null;
                staffNumber: string | null;
                /** @description The manager's name. */
                manager: string | null;
                jobTitle: string | null;
                location: string | null;
                startsOn: string | null;
                endsOn: string | null;
                language: string | null;
                isAway: boolean;
                groups?: {
                    join: string[];
                    leave: string[];
                };
                /** @enum {string} */
                action: "add" | "change" | "none" | "skip";
                changes: ("name" | "email" | "role" | "staffNumber" | "managerId" | "department" | "jobTitle" | "location" | "startsOn" | "endsOn" | "language" | "isAway" | "groups")[];
                note?: string;
            }[];
            problems: {
                /** @description 0 for the file as a whole. */
                line: number;
                message: string;
            }[];
            /** @description What may have been misread. These do not stop the import. */
            doubts: {
                /** @description 0 for the file as a whole. */
                line: number;
                message: string;
                /** @description Its place in `columns`, if it is about one. */
                column?: number;
                /** @description Given where it may be a room or a service account: whether `people` names it. */
                isPerson?: boolean;
            }[];
            /** @description Rows that have a member's staff number, address or id, but seem to be someone else. Each is a problem until `samePerson` confirms it. */
            conflicts: {
                line: number;
                row: {
                    name: string;
                    email: string | null;
                    staffNumber: string | null;
                };
                member: {
                    name: string;
                    email: string | null;
                    staffNumber: string | null;
                    id: string;
                };
                isConfirmed: boolean;
            }[];
            notes: string[];
            /** @description Current members, admins and viewers aside, who are not in the file or whom it marks as leavers. */
            missing: {
                id: string;
                name: string;
                email: string | null;
            }[];
            counts: {
                add: number;
                change: number;
                none: number;
                skip: number;
                fault: number;
                /** @description The faults that are unconfirmed conflicts. */
                heldBack: number;
                missing: number;
                doubt: number;
                /** @description Those to add who have no address. */
                withoutEmail: number;
                /** @description Those in the list who are away once it is applied. */
                away: number;
            };
            seats: {
                used: number;
                needed: number;
                bought: number;
            };
            isApplied: boolean;
        };
        GetImportProgressReply: {
            progress: {
                /** @enum {string} */
                state: "staging" | "live" | "done";
                total: number;
                done: number;
            } | null;
        };
        ListUndoableImportsReply: {
            imports: components["schemas"]["UndoableImport"][];
        };
        UndoableImport: {
            id: string;
            /** Format: date-time */
            importedAt: string;
            added: number;
            changed: number;
            deactivated: number;
        };
        UndoImportDeactivationsReply: {
            reactivated: number;
        };
        UndoImportReply: {
            /** @description People whom it added, now deleted. */
            removed: number;
            /** @description People whom it added, but who have since signed in, learned or been changed. */
            kept: number;
            /** @description People who have their earlier details again. */
            restored: number;
            reactivated: number;
        };
        ListImportChoicesReply: {
            choices: components["schemas"]["ImportChoice"][];
        };
        ImportChoice: {
            id: string;
            /** @enum {string} */
            kind: "heading" | "status" | "dates";
            /** @description A status word is not kept, so only a heading is named. */
            heading: string | null;
            /** @enum {string} */
            meaning: "firstName" | "lastName" | "fullName" | "preferredName" | "email" | "signInName" | "directoryId" | "accountType" | "role" | "department" | "jobTitle" | "location" | "staffNumber" | "manager" | "managerFirstName" | "managerLastName" | "startsOn" | "endsOn" | "language" | "groups" | "status" | "blocked" | "away" | "memberId" | "left-out" | "at-work" | "left" | "day-first" | "month-first";
            /** Format: date-time */
            chosenAt: string;
        };
        ChangeImportChoiceRequest: {
            /** @enum {string} */
            meaning: "firstName" | "lastName" | "fullName" | "preferredName" | "email" | "signInName" | "directoryId" | "accountType" | "role" | "department" | "jobTitle" | "location" | "staffNumber" | "manager" | "managerFirstName" | "managerLastName" | "startsOn" | "endsOn" | "language" | "groups" | "status" | "blocked" | "away" | "memberId" | "left-out" | "at-work" | "left" | "day-first" | "month-first";
        };
        ListProgressReply: {
            rows: components["schemas"]["ProgressRecord"][];
            total: number;
            page: number;
            pageSize: number;
        };
        /** @description One member's current cycle of one course. */
        ProgressRecord: {
            id: string;
            memberId: string;
            externalId: string | null;
            /** Format: date-time */
            changedAt: string | null;
            courseId: string;
            cycle: number;
            /** @enum {string} */
            status: "not-started" | "in-progress" | "completed";
            completedModules: number;
            totalModules: number;
            percent: number;
            /** Format: date-time */
            completedAt: string | null;
            lastModuleId: string | null;
            modules: components["schemas"]["ModuleProgress"][];
            /** Format: date-time */
            startedAt: string | null;
        };
        ModuleProgress: {
            moduleId: string;
            /** @enum {string} */
            status: "not-started" | "in-progress" | "completed";
            percent: number;
            bestScore: number | null;
            /** Format: date-time */
            completedAt: string | null;
        };
        MemberCompliance: {
            /**
             * @description The first of these that applies.
             * @enum {string}
             */
            status: "away" | "unassigned" | "overdue" | "due" | "up-to-date";
            /** @description One for each course that is asked of them. */
            requirements: {
                courseId: string;
                /** @enum {string} */
                status: "away" | "overdue" | "due" | "up-to-date";
                /**
                 * Format: date
                 * @description Null once it is done, or while it waits for a return that has no date.
                 */
                dueOn: string | null;
                /**
                 * Format: date
                 * @description The completion's last day. Null with none, or one that never expires.
                 */
                validUntil: string | null;
            }[];
        };
        ListAllCertificatesReply: {
            rows: components["schemas"]["CertificateRecord"][];
            total: number;
            page: number;
            pageSize: number;
        };
        CertificateRecord: {
            id: string;
            number: string;
            courseId: string | null;
            title: string;
            name: string;
            /** Format: date-time */
            issuedAt: string;
            verifyUrl: string;
            memberId: string;
            externalId: string | null;
            /** Format: date-time */
            changedAt: string | null;
            cycle: number | null;
        };
        Progress: {
            courses: components["schemas"]["CourseProgress"][];
            /** @description What is assigned and unfinished, soonest first. */
            due?: components["schemas"]["Due"][];
            /** @description Whether a refresher is waiting. */
            hasRefresher?: boolean;
            /** @description The learner's name, unless `needsName`. */
            name?: string;
            /** @description True while the learner must give a name before starting a quiz. */
            needsName?: boolean;
        };
        CourseProgress: {
            courseId: string;
            cycle: number;
            /** @enum {string} */
            status: "not-started" | "in-progress" | "completed";
            completedModules: number;
            totalModules: number;
            percent: number;
            /** Format: date-time */
            completedAt: string | null;
            lastModuleId: string | null;
            modules: components["schemas"]["ModuleProgress"][];
        };
        Due: {
            courseId: string;
            /** @description Null for the whole course. */
            moduleIds: string[] | null;
            /**
             * Format: date
             * @description The last day, on the organisation's calendar.
             */
            dueOn: string;
            isOverdue: boolean;
            /** @description True while the learner is away. Nothing is then overdue, and `dueOn` may yet move. */
            isAway?: boolean;
        };
        Module: {
            id: string;
            title: string;
            description: string;
            illustration: string;
            takeaway: string;
            version: string;
            minutes: number;
            steps: components["schemas"]["Step"][];
            illustrations: {
                [key: string]: components["schemas"]["Illustration"];
            };
        };
        Step: {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "page";
            illustration?: string;
            body: components["schemas"]["Block"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "cards";
            /** @enum {string} */
            layout: "grid" | "deck";
            items: components["schemas"]["Item"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "panels";
            /** @enum {string} */
            layout: "accordion" | "tabs" | "tiles";
            ordered?: boolean;
            confirm?: boolean;
            items: components["schemas"]["Item"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "sequence";
            /** @enum {string} */
            layout: "cards" | "story";
            items: components["schemas"]["Item"][];
            summary?: components["schemas"]["Block"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "popup";
            /** @enum {string} */
            device: "desktop" | "phone";
            page: {
                url: string;
                heading: string;
                text: string;
            };
            alert: {
                title: string;
                lines: string[];
                buttons: string[];
            };
            outcomes: {
                pressed: string;
                closed: string;
            };
            body: components["schemas"]["Block"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "video";
            track: components["schemas"]["Track"];
            transcriptSeconds: number;
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "audio";
            items: {
                id: string;
                title: string;
                teaser: string;
                illustration?: string;
                track: components["schemas"]["Track"];
                lesson: string;
            }[];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "practice";
            questions: components["schemas"]["Question"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "quiz";
            ask: number;
            passMark: number;
        };
        Block: string | {
            heading: string;
        } | {
            list: string[];
        } | {
            numbered: string[];
        } | {
            tip: string;
        } | {
            warning: string;
        } | {
            compare: {
                worse: {
                    label: string;
                    text: string;
                };
                better: {
                    label: string;
                    text: string;
                };
            };
        } | {
            details: {
                title: string;
                text: string;
            }[];
        } | {
            message: components["schemas"]["Message"];
        };
        Message: {
            /** @enum {string} */
            kind: "email";
            from: string;
            address: string;
            replyTo?: string;
            subject: string;
            time?: string;
            body: components["schemas"]["MessagePart"][];
        } | {
            /** @enum {string} */
            kind: "text";
            from: string;
            time?: string;
            body: components["schemas"]["MessagePart"][];
        } | {
            /** @enum {string} */
            kind: "call";
            from: string;
            number: string;
            lines: {
                /** @enum {string} */
                speaker: "caller" | "you";
                text: string;
            }[];
        };
        MessagePart: string | {
            link: string;
            url: string;
        } | {
            qr: string;
            url: string;
        } | {
            attachment: string;
        };
        Item: {
            id: string;
            title: string;
            teaser?: string;
            illustration?: string;
            body: components["schemas"]["Block"][];
        };
        Track: {
            url: string;
            captionsUrl: string;
            posterUrl?: string;
            seconds: number;
            transcript: string[];
        };
        Question: {
            id: string;
            text: string;
            message?: components["schemas"]["Message"];
            options: {
                id: string;
                text: string;
            }[];
        };
        Illustration: {
            viewBox: string;
            shapes: {
                /** @enum {string} */
                tag: "path" | "rect" | "circle" | "ellipse" | "line" | "polyline" | "polygon";
                attributes: {
                    [key: string]: string;
                };
                /** @enum {string} */
                fill?: "ink" | "muted" | "line" | "paper" | "wash" | "accent" | "accent-soft" | "on-accent" | "good" | "good-soft" | "bad" | "bad-soft" | "warn" | "warn-soft" | "dark" | "light" | "skin-1" | "skin-2" | "skin-3";
                /** @enum {string} */
                stroke?: "ink" | "muted" | "line" | "paper" | "wash" | "accent" | "accent-soft" | "on-accent" | "good" | "good-soft" | "bad" | "bad-soft" | "warn" | "warn-soft" | "dark" | "light" | "skin-1" | "skin-2" | "skin-3";
            }[];
        };
        GetModuleStateReply: {
            state: components["schemas"]["ModuleState"];
            course: components["schemas"]["CourseProgress"];
        };
        ModuleState: {
            version: string;
            currentStepId: string;
            stepsDone: string[];
            seen: string[];
            feedback: components["schemas"]["Feedback"][];
            videos: {
                stepId: string;
                position: number;
                furthest: number;
                failures: number;
                /** @enum {string|null} */
                ending: "watched" | "transcript" | "unavailable" | null;
            }[];
            attempt: {
                id: string;
                number: number;
                passMark: number;
                questions: components["schemas"]["Question"][];
                feedback: components["schemas"]["Feedback"][];
                result: components["schemas"]["QuizResult"] | null;
            } | null;
            percent: number;
            bestScore: number | null;
            /** Format: date-time */
            completedAt: string | null;
        };
        Feedback: {
            questionId: string;
            optionId: string;
            correct: boolean;
            correctOptionId: string;
            explanations: {
                optionId: string;
                why: string;
            }[];
            tells: components["schemas"]["Tell"][];
        };
        Tell: {
            quote: string;
            title: string;
            text: string;
            reassuring?: boolean;
        };
        QuizResult: {
            correct: number;
            total: number;
            score: number;
            passed: boolean;
        };
        ActReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            course: components["schemas"]["CourseProgress"];
            certificates: components["schemas"]["Certificate"][];
        };
        ActionResult: {
            attemptId?: string;
            feedback?: components["schemas"]["Feedback"];
            quiz?: components["schemas"]["QuizResult"];
        };
        ActRequest: {
            cycle: number;
            action: components["schemas"]["Action"];
        };
        Action: {
            id: string;
            /** @enum {string} */
            type: "open";
        } | {
            id: string;
            /** @enum {string} */
            type: "reveal";
            stepId: string;
            itemId: string;
        } | {
            id: string;
            /** @enum {string} */
            type: "practise";
            stepId: string;
            questionId: string;
            optionId: string;
        } | {
            id: string;
            /** @enum {string} */
            type: "continue";
            stepId: string;
        } | {
            id: string;
            /** @enum {string} */
            type: "video-position";
            stepId: string;
            seconds: number;
        } | {
            id: string;
            /** @enum {string} */
            type: "video-failed";
            stepId: string;
        } | {
            id: string;
            /** @enum {string} */
            type: "video-finished";
            stepId: string;
            /** @enum {string} */
            ending: "watched" | "transcript" | "unavailable";
        } | {
            id: string;
            /** @enum {string} */
            type: "start-quiz";
        } | {
            id: string;
            /** @enum {string} */
            type: "answer";
            attemptId: string;
            questionId: string;
            optionId: string;
        };
        PractiseReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            saved: string;
        };
        PractiseRequest: {
            saved?: string;
            action: components["schemas"]["Action"];
        };
        Refresher: {
            id: string;
            questions: {
                topic: string;
                question: components["schemas"]["Question"];
            }[];
            /** @description One for each question answered so far, in order. */
            feedback: components["schemas"]["Feedback"][];
        };
        AnswerRefresherRequest: {
            questionId: string;
            optionId: string;
        };
        ListCertificatesReply: {
            certificates: components["schemas"]["Certificate"][];
            total: number;
        };
        GetBrandReply: {
            brand: components["schemas"]["Brand"] | null;
        };
        Brand: {
            productName: string;
            logo: components["schemas"]["Logo"] | null;
            colours: {
                light: components["schemas"]["Palette"];
                dark: components["schemas"]["Palette"];
            };
            /** @description In pixels. */
            radius: number;
            signatory: {
                name: string;
                title: string;
            } | null;
            /** @description Whom learners report to. The e-mail and the phone may be empty. */
            contact: {
                name: string;
                email: string;
                phone: string;
            } | null;
        };
        Logo: {
            id: string;
            /** @description A path on this server. What it holds never changes. */
            url: string;
            width: number;
            height: number;
            /** @description The colour that it shows up against. */
            backdrop: string;
        };
        Palette: {
            /** @description Fills buttons and bands. */
            accent: string;
            /** @description Text on the accent. */
            onAccent: string;
            /** @description Links and other text in the accent. */
            text: string;
            /** @description Progress bars, ticks and outlines. */
            mark: string;
        };
        GiveNameRequest: {
            /** @description Up to 100 characters, in any script. */
            name: string;
        };
        Catalogue: {
            courses: components["schemas"]["Course"][];
        };
        Course: {
            id: string;
            title: string;
            description: string;
            /** @enum {string} */
            level: "beginner" | "intermediate" | "advanced";
            features: string[];
            minutes: number;
            nextCourseId: string | null;
            illustration: components["schemas"]["Illustration"];
            modules: components["schemas"]["ModuleSummary"][];
        };
        ModuleSummary: {
            id: string;
            title: string;
            description: string;
            minutes: number;
            free: boolean;
            posterUrl?: string;
        };
        GetPublicBrandReply: {
            brand: components["schemas"]["Brand"] | null;
        };
        Quote: {
            /** @description Paid seats. One admin is free, on top of these. */
            seats: number;
            /** @enum {string} */
            cycle: "yearly" | "twoyear";
            /** @enum {string} */
            currency: "GBP";
            years: number;
            /** @description For each seat and year, before the discount. */
            ratePence: number;
            discountPercent: number;
            discountPence: number;
            /** @description For the whole cycle. */
            totalPence: number;
            /** @description The total spread over its months, for comparison only. */
            monthlyPence: number;
            /** @description A larger order that costs less, if there is one. */
            cheaper: {
                seats: number;
                totalPence: number;
            } | null;
        };
        PreviewActionReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            saved: string;
        };
        PreviewActionRequest: {
            saved?: string;
            action: components["schemas"]["Action"];
        };
        PreviewPractiseReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            saved: string;
        };
        PreviewPractiseRequest: {
            saved?: string;
            action: components["schemas"]["Action"];
        };
        DemoActionReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            saved: string;
        };
        DemoActionRequest: {
            saved?: string;
            action: components["schemas"]["Action"];
        };
        CreateScormLearnerTokenReply: {
            token: string;
            /** Format: date-time */
            expiresAt: string;
            /** @description Opens this attempt again. Keep it in the LMS. */
            secret: string;
        };
        CreateScormLearnerTokenRequest: {
            /** @description The person's permanent id in your system. Letter case matters. */
            learnerId: string | number;
            /** @description As the LMS gives it: "Last, First". */
            name?: string | null;
            /** @description From an earlier reply. Without one that fits, a new, empty attempt starts. */
            secret?: string | null;
            /** @description Answers 404 in place of starting an attempt. */
            resumeOnly?: boolean;
        };
        GetScormBrandReply: {
            brand: components["schemas"]["Brand"] | null;
        };
        ScormActionReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            saved: string;
        };
        ScormActionRequest: {
            saved?: string;
            action: components["schemas"]["Action"];
        };
        GetSessionReply: {
            session: components["schemas"]["Session"] | null;
        };
        Session: {
            /**
             * @description A card opens learning only. Its `account` describes the member, with no address.
             * @enum {string}
             */
            method: "password" | "card";
            account: {
                id: string;
                email: string;
                name: string;
                firstName: string;
                lastName: string;
                /** Format: date-time */
                createdAt: string;
                cookies: components["schemas"]["CookieChoices"];
            };
            /** @enum {string} */
            role: "user" | "employee" | "manager" | "viewer" | "admin" | "quinl";
            /**
             * @description What must be done first.
             * @enum {string|null}
             */
            pending: "verify-mfa" | "consent" | "reset-password" | "enrol-mfa" | null;
            /** @description Null for role `user`, and while a step is pending. */
            member: {
                id: string;
                organisationId: string;
                organisationName: string;
                managerName: string | null;
                isEntitled: boolean;
                trains: boolean;
            } | null;
            brand: components["schemas"]["Brand"] | null;
            mfa: {
                isEnrolled: boolean;
                recoveryCodesLeft: number;
                /** @description False while the latest recovery codes have yet to be confirmed as saved. */
                hasSavedCodes: boolean;
            };
            /** @description Until it ends, if nothing more is done. */
            secondsLeft: number;
            /** @description False once its 12 hours will end it first. */
            isExtendable: boolean;
        };
        CookieChoices: {
            analytics: boolean;
            marketing: boolean;
            functional: boolean;
        };
        ListSessionsReply: {
            sessions: {
                id: string;
                isCurrent: boolean;
                address: string | null;
                userAgent: string | null;
                /** Format: date-time */
                createdAt: string;
                /** Format: date-time */
                lastActiveAt: string;
            }[];
        };
        CheckHealthReply: {
            ok: boolean;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    createLearnerToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Learner"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LearnerToken"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listMembers: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                sort?: "name" | "role" | "department" | "progress" | "lastActiveAt" | "createdAt" | "id";
                order?: "asc" | "desc";
                /** @description Lists only what changed at or after this time. */
                changedSince?: string;
                /** @description Lists what follows this `id`, in order of `id`. Unlike `page`, it skips nothing when rows come and go. */
                after?: string;
                /** @description Finds the member with this id in your system. */
                externalId?: string;
                role?: "employee" | "manager" | "viewer" | "admin" | "quinl" | "manager-or-admin";
                /** @description Left out, it lists those who are active or invited, unless `changedSince` is given. */
                status?: "active" | "invited" | "deactivated" | "all";
                progress?: "not-started" | "in-progress" | "completed";
                department?: string;
                /** @description `none` lists unassigned employees. */
                managerId?: string;
                verified?: "true" | "false";
                /** @description Only those who are in this group now. */
                groupId?: string;
                location?: string;
                /** @description Today. Someone who is both away and yet to start is away. */
                presence?: "at-work" | "away" | "yet-to-start";
                hasEmail?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListMembersReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    saveMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberDetails"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateMemberRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberRecord"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deleteMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeMemberRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    setAbsence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AbsenceDates"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    endAbsence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    resetMemberCourses: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResetMemberCoursesRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResetMemberCoursesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deactivateMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    exportMembers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listGroups: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListGroupsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createGroup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateGroupRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Group"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    setGroupMembers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                groupId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetGroupMembersRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SetGroupMembersReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    importMembers: {
        parameters: {
            query?: {
                /** @description What each column holds, in order, such as `fullName,,email`. An empty place ignores a column. Once applied, it is remembered by heading. */
                columns?: string;
                /** @description What words in `statusWords` mean: `key:at-work`, `key:away` or `key:left`, with commas between. Once applied, it is remembered. */
                statuses?: string;
                /** @description How to read 03/04/2027. Needed, once, for a file that holds both kinds of date. */
                dateOrder?: "day-first" | "month-first";
                encoding?: "utf-8" | "utf-16" | "utf-16le" | "utf-16be" | "windows-1252" | "windows-1250" | "macintosh" | "cp850";
                sheet?: string;
                /** @description Deactivate members who are not in the file, or whom it marks as leavers. */
                deactivateMissing?: "true" | "false";
                /** @description Confirms that rows in `conflicts` are the members whom they match: `line:memberId`, with commas between. */
                samePerson?: string;
                /** @description The lines that `doubts` takes for rooms or service accounts, but that are people. Put commas between. */
                people?: string;
                /** @description Only say what the file would do. */
                dryRun?: "true" | "false";
                /** @description E-mail each person who is added an invitation to this site. */
                invite?: "true" | "false";
                /** @description Import the other rows even if some are faulty. Not while deactivating anyone. */
                skipFaults?: "true" | "false";
                /** @description How many members you expect it to deactivate. Needed past ten people and a tenth of the members. */
                confirmDeactivations?: number | null;
                /** @description The most to list of each kind of row. */
                most?: number | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberImport"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getImportFaults: {
        parameters: {
            query?: {
                /** @description What each column holds, in order, such as `fullName,,email`. An empty place ignores a column. Once applied, it is remembered by heading. */
                columns?: string;
                /** @description What words in `statusWords` mean: `key:at-work`, `key:away` or `key:left`, with commas between. Once applied, it is remembered. */
                statuses?: string;
                /** @description How to read 03/04/2027. Needed, once, for a file that holds both kinds of date. */
                dateOrder?: "day-first" | "month-first";
                encoding?: "utf-8" | "utf-16" | "utf-16le" | "utf-16be" | "windows-1252" | "windows-1250" | "macintosh" | "cp850";
                sheet?: string;
                /** @description Deactivate members who are not in the file, or whom it marks as leavers. */
                deactivateMissing?: "true" | "false";
                /** @description Confirms that rows in `conflicts` are the members whom they match: `line:memberId`, with commas between. */
                samePerson?: string;
                /** @description The lines that `doubts` takes for rooms or service accounts, but that are people. Put commas between. */
                people?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getImportProgress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetImportProgressReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getImportTemplate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listUndoableImports: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListUndoableImportsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    undoImportDeactivations: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                importId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UndoImportDeactivationsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    undoImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                importId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UndoImportReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listImportChoices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListImportChoicesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    forgetImportChoice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                choiceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeImportChoice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                choiceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeImportChoiceRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listProgress: {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description Lists only what changed at or after this time. */
                changedSince?: string;
                /** @description Lists what follows this `id`, in order of `id`. Unlike `page`, it skips nothing when rows come and go. */
                after?: string;
                memberId?: string;
                courseId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListProgressReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getMemberCompliance: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberCompliance"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listAllCertificates: {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description Lists only what changed at or after this time. */
                changedSince?: string;
                /** @description Lists what follows this `id`, in order of `id`. Unlike `page`, it skips nothing when rows come and go. */
                after?: string;
                memberId?: string;
                courseId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListAllCertificatesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    downloadMemberCertificate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
                certificateId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getProgress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Progress"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getModule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Module"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getModuleState: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetModuleStateReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    act: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ActRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ActReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    practise: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PractiseRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PractiseReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    startRefresher: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refresher"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    answerRefresher: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                refresherId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnswerRefresherRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refresher"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listCertificates: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListCertificatesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    downloadCertificate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                certificateId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getBrand: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetBrandReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    giveName: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GiveNameRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    signOutLearner: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getCatalogue: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Catalogue"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getPublicBrand: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                organisationId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetPublicBrandReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getQuote: {
        parameters: {
            query: {
                seats: number;
                cycle?: "yearly" | "twoyear";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Quote"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewModule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Module"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewAction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewActionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreviewActionReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewPractise: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewPractiseRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreviewPractiseReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    demoModule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Module"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    demoAction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DemoActionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DemoActionReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createScormLearnerToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateScormLearnerTokenRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreateScormLearnerTokenReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getScormBrand: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetScormBrandReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    scormModule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Module"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    scormAction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScormActionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScormActionReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetSessionReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListSessionsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    checkHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckHealthReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    onWebhookTestEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookTestEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onModuleCompletedEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ModuleCompletedEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onCourseCompletedEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CourseCompletedEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onCourseResetEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CourseResetEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onCertificateIssuedEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CertificateIssuedEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onCertificateCorrectedEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CertificateCorrectedEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onMemberCreatedEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberCreatedEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onMemberUpdatedEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberUpdatedEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onMemberDeactivatedEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberDeactivatedEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onMemberReactivatedEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberReactivatedEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onMemberMergedEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberMergedEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onMemberDeletedEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same each time that one message is sent. */
                "webhook-id": string;
                /** @description When it was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description One or more of `v1,<signature>`, with spaces between. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberDeletedEvent"];
            };
        };
        responses: {
            /** @description Received. After any other answer it is sent again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
